mod kernels;
mod methods;
mod models;
