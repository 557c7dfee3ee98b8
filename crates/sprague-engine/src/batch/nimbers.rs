//! Nimber arithmetic on numbers given as text.

use std::io::{self, Write};
use std::path::Path;

use sprague::nimber::{Nimber, multiply_all};

use crate::batch::lines::Lines;
use crate::model::{Error, Result, nearest, plural, quote, refuse};
use crate::read::number::{integer, natural};
use crate::read::source::Stream;

const OPERATIONS: [(&str, usize); 6] =
    [("mul", 2), ("div", 2), ("pow", 2), ("inv", 1), ("sqrt", 1), ("add", 2)];

/// How many results are worked out before any is written.
const BLOCK: usize = 1 << 16;

/// Applies `mul`, `div`, `pow`, `add`, `inv` or `sqrt` to its operands. With `-` in their place it
/// reads them from standard input, a line for each result; pairs may follow a count.
///
/// ```
/// assert_eq!(sprague_engine::calculate_nimbers("mul", &["5", "6"]), Ok(vec![8]));
/// ```
pub fn calculate_nimbers(operation: &str, operands: &[&str]) -> Result<Vec<u64>> {
    let mut block = Block::new(operation)?;
    match operands {
        ["-"] => List::new(Stream::open(Path::new("-"))?.capped()).fill(&mut block, usize::MAX)?,
        _ => block.add(operands)?,
    }
    block.take_results()
}

/// As [`calculate_nimbers`] on `-`, but in flat memory: it writes the results to `output` a block
/// at a time. The inner error is in the input, and leaves earlier blocks written. The outer one is
/// in writing.
#[doc(hidden)]
pub fn stream_nimbers(operation: &str, mut output: impl Write) -> io::Result<Result<()>> {
    let blocks = match blocks(operation) {
        Ok(blocks) => blocks,
        Err(error) => return Ok(Err(error)),
    };
    for block in blocks {
        match block {
            Ok(results) => results.iter().try_for_each(|result| writeln!(output, "{result}"))?,
            Err(error) => return Ok(Err(error)),
        }
        output.flush()?;
    }
    Ok(Ok(()))
}

fn blocks(operation: &str) -> Result<impl Iterator<Item = Result<Vec<u64>>>> {
    let mut block = Block::new(operation)?;
    let mut list = List::new(Stream::open(Path::new("-"))?);
    Ok(std::iter::from_fn(move || {
        if list.has_ended {
            return None;
        }
        Some(list.fill(&mut block, BLOCK).and_then(|()| block.take_results()))
    }))
}

/// Results of one operation. Products are kept as their factors, which multiply faster in bulk.
struct Block {
    operation: &'static str,
    arity: usize,
    values: Vec<Nimber>,
    factors: Vec<Nimber>,
}

impl Block {
    fn new(operation: &str) -> Result<Self> {
        let names = || OPERATIONS.iter().map(|known| known.0);
        let Some(&(operation, arity)) = OPERATIONS.iter().find(|known| known.0 == operation) else {
            let cure = nearest(operation, names())
                .map_or_else(|| Vec::from_iter(names()).join(", "), String::from);
            refuse!("there is no operation {}; try {cure}", quote(operation));
        };
        Ok(Block { operation, arity, values: Vec::new(), factors: Vec::new() })
    }

    fn check_count(&self, count: usize) -> Result<()> {
        if count != self.arity {
            refuse!("`{}` takes {}, not {count}", self.operation, plural(self.arity, "number"));
        }
        Ok(())
    }

    fn add(&mut self, operands: &[&str]) -> Result<()> {
        self.check_count(operands.len())?;
        if self.operation == "mul" {
            self.values.push(nimber(operands[0])?);
            self.factors.push(nimber(operands[1])?);
        } else {
            self.values.push(apply(self.operation, operands)?);
        }
        Ok(())
    }

    fn take_results(&mut self) -> Result<Vec<u64>> {
        if self.operation == "mul" {
            multiply_all(&mut self.values, &self.factors).map_err(Error::cause)?;
            self.factors.clear();
        }
        Ok(self.values.drain(..).map(u64::from).collect())
    }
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

/// Operands, a line for each result. Pairs may follow a count.
struct List {
    lines: Lines,
    count: Option<u128>,
    found: u128,
    has_ended: bool,
}

impl List {
    fn new(stream: Stream) -> Self {
        let lines = Lines::new(stream, "give each result's numbers a line of their own");
        List { lines, count: None, found: 0, has_ended: false }
    }

    /// Reads until `block` has `size` results or the list ends.
    fn fill(&mut self, block: &mut Block, size: usize) -> Result<()> {
        while block.values.len() < size {
            let Some(line) = self.lines.read()? else {
                self.has_ended = true;
                return self.check_count();
            };
            let (words, count) = split(&line);
            let may_be_count = block.arity > 1 && self.found == 0 && self.count.is_none();
            let read = match count {
                0 => Ok(()),
                1 if may_be_count => {
                    natural(words[0]).map(|count| self.count = Some(count)).map_err(Error::cause)
                }
                _ => {
                    self.found += 1;
                    block.check_count(count).and_then(|()| block.add(&words[..count]))
                }
            };
            read.map_err(|error| self.lines.place(error))?;
        }
        Ok(())
    }

    fn check_count(&self) -> Result<()> {
        match self.count {
            Some(count) if count != self.found => refuse!(
                "{}: the count is {count}, but the list has {}",
                self.lines.name(),
                plural(self.found, "pair")
            ),
            _ => Ok(()),
        }
    }
}

/// The first two words before any comment, and how many there are in all.
fn split(line: &str) -> ([&str; 2], usize) {
    let content = line.split('#').next().unwrap_or("");
    let words = content.split(|c: char| c.is_whitespace() || c == ',' || c == ';');
    let mut first = [""; 2];
    let mut count = 0;
    for word in words.filter(|word| !word.is_empty()) {
        if let Some(place) = first.get_mut(count) {
            *place = word;
        }
        count += 1;
    }
    (first, count)
}
