import { h, render } from "vue";

window.render = (props) => render(h("knightly-board", props), document.querySelector("main"));
