//! Nimber arithmetic on numbers given as text.

use std::path::Path;

use sprague::nimber::{Nimber, multiply_all};

use crate::error::{Error, Result, nearest, plural, quote, refuse};
use crate::read::number::{integer, natural};
use crate::read::source::Stream;

const OPERATIONS: [(&str, usize); 6] =
    [("mul", 2), ("div", 2), ("pow", 2), ("inv", 1), ("sqrt", 1), ("add", 2)];

/// Applies `mul`, `div`, `pow`, `add`, `inv` or `sqrt` to its operands. With `-` in their place it
/// reads them from standard input, a line for each result; pairs may follow a count.
///
/// ```
/// assert_eq!(sprague_engine::calculate_nimbers("mul", &["5", "6"]), Ok(vec![8]));
/// ```
pub fn calculate_nimbers(operation: &str, operands: &[&str]) -> Result<Vec<u64>> {
    let names = || OPERATIONS.iter().map(|known| known.0);
    let Some(&(_, arity)) = OPERATIONS.iter().find(|known| known.0 == operation) else {
        let cure = nearest(operation, names())
            .map_or_else(|| Vec::from_iter(names()).join(", "), String::from);
        refuse!("there is no operation {}; try {cure}", quote(operation));
    };
    let (mut values, mut factors) = (Vec::new(), Vec::new());
    let mut add = |operands: &[&str]| {
        if operands.len() != arity {
            refuse!("`{operation}` takes {}, not {}", plural(arity, "number"), operands.len());
        }
        match operation {
            "mul" => factors.push(nimber(operands[1])?),
            _ => return apply(operation, operands).map(|value| values.push(value)),
        }
        nimber(operands[0]).map(|value| values.push(value))
    };
    match operands {
        ["-"] => each_line(Stream::open(Path::new("-"))?, arity, add)?,
        _ => add(operands)?,
    }
    if !factors.is_empty() {
        multiply_all(&mut values, &factors).map_err(Error::cause)?;
    }
    Ok(values.into_iter().map(u64::from).collect())
}

fn nimber(text: &str) -> Result<Nimber> {
    if let Ok(number) = text.parse() {
        return Ok(Nimber(number));
    }
    natural(text.trim().trim_start_matches('*')).map(Nimber)
}

fn apply(operation: &str, operands: &[&str]) -> Result<Nimber> {
    let value = nimber(operands[0])?;
    match operation {
        "add" => Ok(value + nimber(operands[1])?),
        "div" => (value / nimber(operands[1])?).map_err(Error::cause),
        "inv" => value.inverse().map_err(Error::cause),
        "sqrt" => Ok(value.sqrt()),
        _ => {
            let exponent = integer(operands[1].trim())?;
            let base =
                if exponent.negative { value.inverse().map_err(Error::cause)? } else { value };
            // Powers repeat with the order of the multiplicative group, from the first on.
            let reduced =
                exponent.magnitude.checked_sub(1).map_or(0, |rest| rest % u128::from(u64::MAX) + 1);
            Ok(base.pow(reduced as u64))
        }
    }
}

fn each_line(
    stream: Stream,
    arity: usize,
    mut add: impl FnMut(&[&str]) -> Result<()>,
) -> Result<()> {
    let (name, text) = (stream.name.clone(), stream.text()?);
    let (mut count, mut found, mut operands) = (None, 0u128, Vec::new());
    for (line, content) in (1..).zip(text.lines()) {
        let place = |error: Error| error.at(format_args!("{name}, line {line}"));
        let content = content.split('#').next().unwrap_or("");
        operands.clear();
        operands.extend(
            content
                .split(|c: char| c.is_whitespace() || c == ',' || c == ';')
                .filter(|item| !item.is_empty()),
        );
        match operands[..] {
            [] => {}
            [lone] if arity > 1 && found == 0 && count.is_none() => {
                count = Some(natural::<u128>(lone).map_err(Error::cause).map_err(place)?)
            }
            _ => found += add(&operands).map(|()| 1).map_err(place)?,
        }
    }
    match count {
        Some(count) if count != found => {
            refuse!("{name}: the count is {count}, but the list has {}", plural(found, "pair"))
        }
        _ => Ok(()),
    }
}
