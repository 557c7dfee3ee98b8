//! A table in a file. `docs/heap-games.md` gives the format.

use std::io::{self, Read};
use std::path::Path;

use sprague::octal::{Rules, Table};

use crate::error::{Error, Result, printable, quote, refuse};
use crate::save::save;

const START: &str = "sprague checkpoint ";
const VERSION: &str = "1";

pub(super) fn write(path: &Path, table: &Table) -> Result<()> {
    let largest = table.largest(table.heaps() - 1).map_or(0, |largest| largest.0);
    let width = [1, 2].into_iter().find(|width| largest >> (8 * width) == 0).unwrap_or(4);
    save(path, |file| {
        let mut bytes =
            format!("{START}{VERSION}\n{}\n{}\n{width}\n", table.rules(), table.heaps())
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
pub(super) fn read(path: &Path, rules: &Rules) -> Result<Option<Table>> {
    let load = |mut file: std::fs::File| {
        let mut bytes = Vec::new();
        file.by_ref().take(START.len() as u64).read_to_end(&mut bytes)?;
        if bytes == START.as_bytes() {
            file.read_to_end(&mut bytes)?;
        }
        Ok(bytes)
    };
    let table = match std::fs::File::open(path).and_then(load) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        Err(error) => Err(Error::cause(error)),
        Ok(bytes) => parse(&bytes, rules),
    };
    let name = printable(&path.to_string_lossy());
    table.map(Some).map_err(|error| {
        Error::input(format!("{name}: {error}; it is left as it is, so name another file"))
    })
}

fn parse(bytes: &[u8], rules: &Rules) -> Result<Table> {
    let Some((content, checksum)) =
        bytes.split_last_chunk().filter(|_| bytes.starts_with(START.as_bytes()))
    else {
        refuse!("this is not a checkpoint");
    };
    let mut fields = content.splitn(5, |&byte| byte == b'\n');
    let mut line = || String::from_utf8_lossy(fields.next().unwrap_or_default());
    let (version, game, heaps, width) =
        (line(), line(), line().parse::<usize>(), line().parse::<usize>());
    let (version, values) = (version.trim_start_matches(START), fields.next().unwrap_or_default());
    match (heaps, width) {
        _ if version != VERSION && version.parse::<u32>().is_ok() => {
            refuse!(
                "this checkpoint has format version {version}, and this Sprague reads {VERSION}"
            )
        }
        _ if crc32fast::hash(content) != u32::from_le_bytes(*checksum) => {
            refuse!("this checkpoint is damaged: its checksum is wrong")
        }
        _ if game != rules.to_string() => {
            refuse!("this checkpoint is of another game, {}", quote(&game))
        }
        (Ok(heaps @ 1..), Ok(width @ (1 | 2 | 4)))
            if heaps.checked_mul(width) == Some(values.len()) =>
        {
            let value = |bytes: &[u8]| {
                bytes.iter().rev().fold(0, |value, &byte| value << 8 | u32::from(byte))
            };
            Ok(Table::resume(rules.clone(), values.chunks(width).map(value)))
        }
        _ => refuse!("this checkpoint is damaged: its length is wrong"),
    }
}
