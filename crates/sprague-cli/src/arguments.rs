//! Rearranges the arguments for clap, so that flags stand anywhere and `-1` is data.

use std::ffi::OsString;

use clap::Command;
use sprague_engine::find_game;

use crate::failure::{Failure, Result};

pub fn prepare(cli: &Command, arguments: impl Iterator<Item = OsString>) -> Result<Vec<OsString>> {
    let mut arguments = Vec::from_iter(arguments);
    let flags = Vec::from_iter(cli.get_subcommands().flat_map(|command| command.get_arguments()));
    let takes_value = |word: &str| {
        flags.iter().filter(|flag| flag.get_action().takes_values()).any(|flag| {
            flag.get_long().is_some_and(|long| word.strip_prefix("--") == Some(long))
                || flag.get_short().is_some_and(|short| word == format!("-{short}"))
        })
    };
    let mut is_value = false;
    let mut command = None;
    for (at, argument) in arguments.iter_mut().enumerate().skip(1) {
        let word = argument.to_string_lossy().into_owned();
        if is_value {
            is_value = false;
        } else if word == "--" {
            break;
        } else if word.starts_with("--") || matches!(&*word, "-h" | "-V") || takes_value(&word) {
            is_value = word.starts_with('-') && takes_value(&word);
        } else if word.len() > 1 && word.starts_with('-') && command.is_some() {
            // Positions ignore a leading space, and clap takes such a word for data.
            *argument = format!(" {word}").into();
        } else if command.is_none() {
            command = Some(at);
        }
    }
    if let Some(at) = command {
        let word = arguments[at].to_string_lossy();
        if let Some(game) = word.split(' ').next().and_then(|name| find_game(name).ok()) {
            let name = game.name;
            return Err(Failure::usage(format!(
                "`{name}` is a game; to solve it, write `sprague solve {name} ...`"
            )));
        }
        arguments[1..=at].rotate_right(1);
    }
    Ok(arguments)
}
