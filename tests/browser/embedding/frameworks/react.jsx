import { createRoot } from "react-dom/client";
import { flushSync } from "react-dom";

const root = createRoot(document.querySelector("main"));
window.render = (props) => flushSync(() => root.render(<knightly-board {...props} />));
