//! Every fast algorithm against a search from its game's rules.

mod coins;
mod forest;
mod graph;
mod green;
mod misere;
mod octal;
mod own_rules;
mod search;
mod silver_dollar;
