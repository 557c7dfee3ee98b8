//! Every fast algorithm against a search from its game's rules.

mod forest;
mod green;
mod misere;
mod search;
mod silver_dollar;
