//! What stands above a table of edges: titles, a count and the columns' names.

use crate::model::{Error, Result, offset, plural, quote, refuse};
use crate::read::Header;
use crate::read::graph::attribute::{Meaning, Palette, find_ends};
use crate::read::graph::data::{Graph, IsNamed};
use crate::read::graph::rows::{data_lines, delimiter_of, split, unquote};
use crate::read::number::{is_digits, is_integer};

pub(super) struct Column {
    /// An end counts as an identifier.
    pub(super) meaning: Meaning,
    pub(super) name: String,
}

impl Column {
    pub(super) fn is_colour(&self) -> bool {
        self.meaning == Meaning::Colour
    }
}

pub(super) struct Columns {
    pub(super) ends: [usize; 2],
    pub(super) all: Vec<Column>,
}

impl Columns {
    /// The columns that `names` head. The ends may have unknown names if the user vouches for the
    /// heading, if they follow an index, or if they are the only two columns beside a colour.
    pub(super) fn named(names: &[String], is_vouched: bool, palette: &Palette) -> Option<Self> {
        let column = |name: &String| Column { meaning: palette.meaning(name), name: name.clone() };
        let mut all = Vec::from_iter(names.iter().map(column));
        let others = Vec::from_iter((0..all.len()).filter(|&at| all[at].meaning == Meaning::Other));
        let has_colour = all.iter().any(Column::is_colour);
        let ends = find_ends(names).or_else(|| match others[..] {
            [from, to] if has_colour => Some([from, to]),
            [from, to, ..] if names[0].is_empty() => Some([from, to]),
            [from, to, ..] if is_vouched => Some([from, to]),
            _ => None,
        })?;
        for end in ends {
            all[end].meaning = Meaning::Identifier;
        }
        Some(Columns { ends, all })
    }

    pub(super) fn width(&self) -> usize {
        self.all.len()
    }

    /// Whether an end or the colour stands right of `column`.
    pub(super) fn matter_after(&self, column: usize) -> bool {
        self.ends.iter().any(|&end| end > column)
            || !self.ends.contains(&column)
                && self.all.iter().skip(column + 1).any(Column::is_colour)
    }
}

/// Which columns of a table of edges hold the source and the target, and whether their names say
/// so. `colour` is the value of `colour=`.
pub fn end_columns(names: &[String], colour: Option<&str>) -> Option<([usize; 2], bool)> {
    let columns = Columns::named(names, true, &Palette::new(colour))?;
    Some((columns.ends, find_ends(names).is_some()))
}

pub(super) fn names_ends(text: &str) -> bool {
    data_lines(text).next().is_some_and(|(_, line)| find_ends(&words(line)).is_some())
}

enum Count {
    /// Of the edges, or of a tree's vertices.
    Lone(u128),
    /// `N M`, as the user has said.
    Edges(u128, u128),
    /// `N M`, which was read as the first edge.
    Doubtful(u128, u128),
}

#[derive(Default)]
pub(super) struct Heading {
    /// Where the line below it starts.
    pub(super) end: usize,
    pub(super) columns: Option<Columns>,
    /// The delimiter between the columns' names.
    pub(super) delimiter: Option<u8>,
    /// Whether the names end in another delimiter, as a spreadsheet adds one to every row.
    pub(super) has_loose_end: bool,
    /// Whether the first edge is a line of words.
    pub(super) is_wordy: bool,
    /// A first line of two delimited words that name no known columns.
    pub(super) unknown: Option<String>,
    count: Option<(usize, Count)>,
    /// The line of the columns' names, unless the user vouched for it.
    guessed: Option<usize>,
    /// The words of skipped titles that would be vertices, were those lines edges.
    title_words: Vec<String>,
}

fn words(line: &str) -> Vec<String> {
    let mut fields = Vec::new();
    split(line, delimiter_of(&[line]), &mut fields);
    fields.into_iter().map(|field| unquote(field).unwrap_or(field.into()).into()).collect()
}

fn is_coloured_edge(fields: &[String], palette: &Palette) -> bool {
    let [first, _, last] = fields else { return false };
    !first.is_empty() && (palette.named(last).is_some() || last.starts_with('{'))
}

impl Heading {
    pub(super) fn read(text: &str, header: Header, is_named: IsNamed, palette: &Palette) -> Self {
        let mut heading = Heading::default();
        if header == Header::No {
            return heading;
        }
        let mut lines = data_lines(text).peekable();
        while let Some((index, line)) = lines.next() {
            let fields = words(line);
            let below = lines.peek().map_or(Vec::new(), |&(_, next)| words(next));
            let is_vouched = header == Header::Yes && heading.end == 0;
            let is_wordy = fields.first().is_none_or(|first| !is_integer(first));
            let is_coloured = is_coloured_edge(&fields, palette);
            let is_full = below.is_empty() || fields.len() == below.len();
            let count = |at: usize| fields[at].parse().unwrap_or(u128::MAX);
            let is_count = heading.count.is_none() && fields.iter().all(|field| is_digits(field));

            if is_count && fields.len() == 1 {
                heading.count = Some((index + 1, Count::Lone(count(0))));
            } else if heading.columns.is_some() {
                break;
            } else if is_count && fields.len() == 2 && is_vouched {
                heading.count = Some((index + 1, Count::Edges(count(0), count(1))));
            } else if is_count && fields.len() == 2 {
                heading.count = Some((index + 1, Count::Doubtful(count(0), count(1))));
                break;
            } else if (is_vouched || is_wordy && !is_coloured)
                && let Some(columns) =
                    Columns::named(&fields, is_vouched && is_full && !is_coloured, palette)
            {
                heading.columns = Some(columns);
                heading.delimiter = delimiter_of(&[line]);
                let end = text[offset(text, line) + line.len()..].bytes().next();
                heading.has_loose_end =
                    matches!(end, Some(b',' | b';')) && end != heading.delimiter;
                if !is_vouched {
                    heading.guessed = Some(index + 1);
                }
            } else if !is_vouched {
                let may_be_title = header == Header::Unsaid
                    && is_wordy
                    && !is_coloured
                    && !below.is_empty()
                    && !fields.iter().take(2).any(|word| is_named(word));
                let is_pair = fields.len() == 2 && !is_integer(&fields[1]);
                if may_be_title && is_pair && line.contains([',', ';', '\t']) {
                    heading.unknown = Some(line.to_owned());
                }
                // Two words are a title only above numbers or a heading, and otherwise an edge.
                let is_set_apart = below.iter().take(2).all(|field| is_integer(field))
                    || find_ends(&below).is_some() && !below.iter().any(|name| is_named(name));
                if !may_be_title || fields.len() == 2 && !(is_pair && is_set_apart) {
                    heading.is_wordy = is_wordy;
                    break;
                }
                let ends =
                    fields.iter().take(2).filter(|word| fields.len() == 3 || !is_integer(word));
                heading.title_words.extend(ends.cloned());
            }
            let start = offset(text, line);
            heading.end = text[start..].find('\n').map_or(text.len(), |end| start + end + 1);
        }
        heading
    }

    /// Whether a line that was skipped as a title names a vertex, and so was meant as an edge.
    pub(super) fn hides_an_edge(&self, graph: &Graph) -> bool {
        self.title_words.iter().any(|word| graph.names.find(word).is_some())
    }

    /// Checks the heading against the edges below it.
    pub(super) fn check(&self, header: Header, is_named: IsNamed, graph: &mut Graph) -> Result<()> {
        if let (Some(line), Some(Columns { ends, all })) = (self.guessed, &self.columns) {
            let mut names = ends.iter().map(|&end| &all[end].name).filter(|name| !is_integer(name));
            if let Some(end) = names.find(|end| is_named(end) || graph.names.find(end).is_some()) {
                let readings = format!("a heading or an edge, since {} is a vertex", quote(end));
                return Err(graph.at(line, ambiguous(&readings)));
            } else if find_ends(&Vec::from_iter(all.iter().map(|column| &column.name))).is_none() {
                graph.assumed_source = Some(all[ends[0]].name.clone());
            }
        }
        let Some((line, count)) = &self.count else { return Ok(()) };
        check_count(count, header, graph).map_err(|error| graph.at(*line, error))
    }
}

fn ambiguous(readings: &str) -> Error {
    let cure = "give header=yes to skip it, or header=no if it is an edge";
    Error::input(format!("this line could be {readings}; {cure}"))
}

fn check_count(count: &Count, header: Header, graph: &mut Graph) -> Result<()> {
    let edges = graph.edges.len() as u128;
    let found = plural(edges, "edge");
    match *count {
        Count::Lone(count) if count != edges && count != edges + 1 => refuse!(
            "the count is {count}, but the list has {found}; it must count the edges, or a \
             tree's vertices"
        ),
        Count::Edges(_, count) if count != edges => {
            refuse!("the count of edges is {count}, but the list has {found}")
        }
        Count::Lone(count) if count == edges => Ok(()),
        Count::Lone(vertices) | Count::Edges(vertices, _) => {
            graph.stated_vertices = Some(vertices.try_into().unwrap_or(usize::MAX));
            Ok(())
        }
        Count::Doubtful(vertices, count) if count > 0 && count == edges.saturating_sub(1) => {
            let used = hashbrown::HashSet::<u32>::from_iter(
                graph.edges[1..].iter().flat_map(|&(u, v)| [u, v]),
            );
            let readings = format!("the counts `N M` or the edge {vertices}-{count}");
            // The ground need not be counted.
            if used.len() as u128 - 1 > vertices {
                return Ok(());
            } else if header != Header::Skip {
                return Err(ambiguous(&readings));
            }
            graph.places.warn(format_args!(
                "below the line that header=skip drops, {readings} is read as the edge"
            ));
            Ok(())
        }
        Count::Doubtful(_, 0) if edges == 1 => {
            graph.may_be_counts = true;
            Ok(())
        }
        _ => Ok(()),
    }
}
