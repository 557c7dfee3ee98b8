//! A table in a file. `docs/heap-games.md` gives the format.

use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use sprague::octal::{Rules, Table};

use crate::host::{self, save};
use crate::model::{Cure, Error, ErrorKind, Result, printable, quote, refuse};

const START: &str = "sprague checkpoint ";
const VERSION: &str = "1";
/// So many of the values are worked out again. The checksum guards the rest.
const CHECKED: usize = 1000;

pub(super) fn write(path: &Path, table: &Table) -> Result<()> {
    let largest = table.largest(table.heap_count() - 1).map_or(0, |largest| largest.0);
    let width = [1, 2].into_iter().find(|width| largest >> (8 * width) == 0).unwrap_or(4);
    save(path, |file| {
        let mut bytes =
            format!("{START}{VERSION}\n{}\n{}\n{width}\n", table.rules(), table.heap_count())
                .into_bytes();
        let (mut checksum, mut values) = (crc32fast::Hasher::new(), table.values());
        while !bytes.is_empty() {
            checksum.update(&bytes);
            file.write_all(&bytes)?;
            bytes.clear();
            values
                .by_ref()
                .take(1 << 16)
                .for_each(|value| bytes.extend(&value.to_le_bytes()[..width]));
        }
        file.write_all(&checksum.finalize().to_le_bytes())
    })
}

/// The saved table, or none if there is no such file.
pub(super) fn read(path: &Path, rules: &Rules, memory_limit: usize) -> Result<Option<Table>> {
    let table = match host::open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        Err(error) => Err(Error::cause(error)),
        Ok((file, size)) => parse(file, size, rules, memory_limit),
    };
    table.map(Some).map_err(|error| {
        let error = match error.kind() {
            ErrorKind::Limit => error,
            _ => Error::input(format!("{error}; it is left as it is, so name another file")),
        };
        error.at(printable(&path.to_string_lossy()))
    })
}

/// Reads a little at a time, since the table may fill the memory by itself.
fn parse(file: impl Read, size: u64, rules: &Rules, memory_limit: usize) -> Result<Table> {
    let (mut file, mut heading) = (BufReader::new(file), Vec::new());
    let mut room = file.by_ref().take(rules.to_string().len() as u64 + 4096);
    (0..4)
        .try_for_each(|_| room.read_until(b'\n', &mut heading).map(drop))
        .map_err(Error::cause)?;
    let text = String::from_utf8_lossy(&heading);
    let Some(mut lines) = text.strip_prefix(START).map(|rest| rest.split('\n')) else {
        refuse!("this is not a checkpoint");
    };
    let mut line = || lines.next().unwrap_or("");
    let (version, game, heaps, width) =
        (line(), line(), line().parse::<u64>(), line().parse::<u64>());
    let length = size.saturating_sub(heading.len() as u64 + 4);
    let (heaps, width) = match (heaps, width) {
        _ if version != VERSION && version.parse::<u32>().is_ok() => {
            refuse!(
                "this checkpoint has format version {version}, and this Sprague reads {VERSION}"
            )
        }
        (Ok(_), Ok(_)) if game != rules.to_string() => {
            refuse!("this checkpoint is of another game, {}", quote(game))
        }
        (Ok(heaps @ 1..), Ok(width @ (1 | 2 | 4))) if heaps.checked_mul(width) == Some(length) => {
            (heaps, width as usize)
        }
        _ => refuse!("this checkpoint is damaged: its length is wrong"),
    };
    if length > memory_limit as u64 {
        let error = Error::limit("this checkpoint is larger than the memory limit");
        return Err(error.cured_by(Cure::MoreMemory));
    }
    let (mut checksum, mut failure, mut rest) =
        (crc32fast::Hasher::new(), None, file.by_ref().take(length));
    checksum.update(&heading);
    let chunks = std::iter::from_fn(|| {
        let mut bytes = Vec::new();
        rest.by_ref()
            .take(1 << 16)
            .read_to_end(&mut bytes)
            .map_err(|error| failure = Some(error))
            .ok()?;
        checksum.update(&bytes);
        let value =
            |bytes: &[u8]| bytes.iter().rev().fold(0, |value, &byte| value << 8 | u32::from(byte));
        (!bytes.is_empty()).then(|| Vec::from_iter(bytes.chunks(width).map(value)))
    });
    let mut values = chunks.flatten();
    let (table, mut saved) = (Table::resume(rules.clone(), values.by_ref()), [0; 4]);
    values.for_each(drop);
    failure.map_or_else(|| file.read_exact(&mut saved), Err).map_err(Error::cause)?;
    if checksum.finalize() != u32::from_le_bytes(saved) || version != VERSION {
        refuse!("this checkpoint is damaged: its checksum is wrong");
    } else if table.heap_count() != heaps
        || table.values().zip(rules.values()).take(CHECKED).any(|(a, b)| a != b)
    {
        refuse!("this checkpoint is damaged: its values are not this game's");
    }
    Ok(table)
}
