mod dialogs;
mod editing;
mod keys;
mod player;
mod pointer;
mod practice;
mod random_use;
