//! A table in a file. `docs/heap-games.md` gives the format.

use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use crc32fast::Hasher;
use sprague::octal::{Rules, Table};

use crate::host::{self, save};
use crate::model::{Cure, Error, ErrorKind, Result, printable, quote, refuse};

const START: &str = "sprague checkpoint ";
const VERSION: &str = "1";
/// So many of the values are worked out again. The checksum guards the rest.
const CHECKED: usize = 1000;

const HEADING_LINES: usize = 4;
/// The bytes that a heading may take besides the game's rules.
const LONGEST_HEADING: u64 = 4096;
const CHECKSUM_BYTES: usize = 4;
/// Values are written and read a piece at a time, since the table may fill the memory by itself.
const VALUES_PER_WRITE: usize = 1 << 16;
const BYTES_PER_READ: u64 = 1 << 16;

pub(super) fn write(path: &Path, table: &Table) -> Result<()> {
    let (largest, _) = table.largest(table.heap_count() - 1).unwrap_or_default();
    let width = match largest {
        0..=0xff => 1,
        0x100..=0xffff => 2,
        _ => 4,
    };
    let heading = format!("{START}{VERSION}\n{}\n{}\n{width}\n", table.rules(), table.heap_count());
    save(path, |file| {
        let mut checksum = Hasher::new();
        let mut values = table.values();
        let mut bytes = heading.into_bytes();
        while !bytes.is_empty() {
            checksum.update(&bytes);
            file.write_all(&bytes)?;
            bytes.clear();
            for value in values.by_ref().take(VALUES_PER_WRITE) {
                bytes.extend(&value.to_le_bytes()[..width]);
            }
        }
        file.write_all(&checksum.finalize().to_le_bytes())
    })
}

/// The saved table, or none if there is no such file.
pub(super) fn read(path: &Path, rules: &Rules, memory_limit: usize) -> Result<Option<Table>> {
    let table = match host::open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        Err(error) => Err(Error::cause(error)),
        Ok((file, size)) => parse(BufReader::new(file), size, rules, memory_limit),
    };
    table.map(Some).map_err(|error| {
        let error = match error.kind() {
            ErrorKind::Limit => error,
            _ => Error::input(format!("{error}; it is left as it is, so name another file")),
        };
        error.at(printable(&path.to_string_lossy()))
    })
}

fn parse(mut file: impl BufRead, size: u64, rules: &Rules, memory_limit: usize) -> Result<Table> {
    let heading_bytes = read_heading(&mut file, rules).map_err(Error::cause)?;
    let length = size.saturating_sub((heading_bytes.len() + CHECKSUM_BYTES) as u64);
    let heading = Heading::parse(&String::from_utf8_lossy(&heading_bytes), rules, length)?;
    if length > memory_limit as u64 {
        let error = Error::limit("this checkpoint is larger than the memory limit");
        return Err(error.cured_by(Cure::MoreMemory));
    }

    let mut checksum = Hasher::new();
    checksum.update(&heading_bytes);
    let table = read_table(file.by_ref().take(length), heading.width, rules, &mut checksum)?;
    let mut saved = [0; CHECKSUM_BYTES];
    file.read_exact(&mut saved).map_err(Error::cause)?;
    if checksum.finalize() != u32::from_le_bytes(saved) || heading.has_damaged_version {
        refuse!("this checkpoint is damaged: its checksum is wrong");
    }
    let agrees = table.values().take(CHECKED).zip(rules.values()).all(|(old, new)| old == new);
    if table.heap_count() != heading.heaps || !agrees {
        refuse!("this checkpoint is damaged: its values are not this game's");
    }
    Ok(table)
}

fn read_heading(file: impl BufRead, rules: &Rules) -> io::Result<Vec<u8>> {
    let mut file = file.take(rules.to_string().len() as u64 + LONGEST_HEADING);
    let mut heading = Vec::new();
    for _ in 0..HEADING_LINES {
        file.read_until(b'\n', &mut heading)?;
    }
    Ok(heading)
}

struct Heading {
    /// Whether the version is not even a number.
    has_damaged_version: bool,
    heaps: u64,
    /// The bytes in each value.
    width: usize,
}

impl Heading {
    /// `length` is the number of bytes that the file has for its values.
    fn parse(text: &str, rules: &Rules, length: u64) -> Result<Self> {
        let Some(rest) = text.strip_prefix(START) else {
            refuse!("this is not a checkpoint");
        };
        let mut lines = rest.split('\n');
        let mut line = || lines.next().unwrap_or("");
        let version = line();
        let game = line();
        let heaps = line().parse::<u64>();
        let width = line().parse::<u64>();
        if version != VERSION && version.parse::<u32>().is_ok() {
            refuse!(
                "this checkpoint has format version {version}, and this Sprague reads {VERSION}"
            );
        }
        match (heaps, width) {
            (Ok(_), Ok(_)) if game != rules.to_string() => {
                refuse!("this checkpoint is of another game, {}", quote(game))
            }
            (Ok(heaps @ 1..), Ok(width @ (1 | 2 | 4)))
                if heaps.checked_mul(width) == Some(length) =>
            {
                Ok(Heading {
                    has_damaged_version: version != VERSION,
                    heaps,
                    width: width as usize,
                })
            }
            _ => refuse!("this checkpoint is damaged: its length is wrong"),
        }
    }
}

/// Reads the whole of `file` as values of `width` bytes, and adds it to `checksum`.
fn read_table(
    mut file: impl Read,
    width: usize,
    rules: &Rules,
    checksum: &mut Hasher,
) -> Result<Table> {
    let mut failure = None;
    let pieces = std::iter::from_fn(|| {
        let mut bytes = Vec::new();
        match file.by_ref().take(BYTES_PER_READ).read_to_end(&mut bytes) {
            Ok(0) => None,
            Ok(_) => {
                checksum.update(&bytes);
                Some(Vec::from_iter(bytes.chunks(width).map(little_endian)))
            }
            Err(error) => {
                failure = Some(error);
                None
            }
        }
    });
    let mut values = pieces.flatten();
    let table = Table::resume(rules.clone(), values.by_ref());
    // The table may leave some values unread, and the checksum needs them all.
    for _ in values {}
    match failure {
        Some(error) => Err(Error::cause(error)),
        None => Ok(table),
    }
}

fn little_endian(bytes: &[u8]) -> u32 {
    bytes.iter().rev().fold(0, |value, &byte| value << 8 | u32::from(byte))
}
