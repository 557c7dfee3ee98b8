//! What stands above a table of edges: titles, a count and the columns' names.

use crate::error::{Result, plural, quote, refuse};
use crate::read::graph::attribute::{
    colour_named, find_ends, is_colour, is_identifier, not_understood,
};
use crate::read::graph::rows::{Fields, Splitter, data_lines};
use crate::read::graph::{Graph, IsNamed};
use crate::read::number::{is_digits, is_integer};

const SAY_WHICH: &str = "give header=yes to skip it, or header=no if it is an edge";

#[derive(Clone, Copy)]
pub(super) struct Columns {
    pub(super) ends: [usize; 2],
    pub(super) colour: Option<usize>,
    pub(super) width: usize,
}

impl Columns {
    /// The columns that `names` head. With `is_forced` the ends may have any names.
    fn named(names: &Fields, is_forced: bool) -> Result<Option<Self>> {
        let colour = names.iter().position(|name| is_colour(name));
        let others =
            || (0..names.len()).filter(|&at| Some(at) != colour && !is_identifier(&names[at]));
        let unnamed = || Some([others().next()?, others().nth(1)?]);
        let ends = find_ends(names.iter().map(|name| &**name));
        let may_be_unnamed = is_forced || colour.is_some_and(|at| at >= 2);
        let Some(ends) = ends.or_else(|| unnamed().filter(|_| may_be_unnamed)) else {
            return Ok(None);
        };
        match others().find(|at| !ends.contains(at)) {
            Some(at) => Err(not_understood("column", &names[at])),
            None => Ok(Some(Columns { ends, colour, width: names.len() })),
        }
    }
}

enum Count {
    /// Of the edges, or of a tree's vertices.
    Lone(u128),
    /// `N M`, as the user has said.
    Edges(u128),
    /// `N M`, which was read as the first edge.
    Doubtful(u128, u128),
}

#[derive(Default)]
pub(super) struct Heading {
    /// How many lines of content it takes.
    pub(super) lines: usize,
    pub(super) columns: Option<Columns>,
    /// Whether the first edge is a line of words.
    pub(super) is_wordy: bool,
    /// A first line of two delimited words that name no known columns.
    pub(super) unknown: Option<String>,
    count: Option<(usize, Count)>,
    /// The line of the columns' names, and the ends' names, unless the user vouched for it.
    guessed: Option<(usize, [String; 2])>,
    /// The words of skipped titles that would be vertices, were those lines edges.
    title_words: Vec<String>,
}

fn count(field: &str) -> Option<u128> {
    is_digits(field).then(|| field.parse().unwrap_or(u128::MAX))
}

fn has_edge_shape(fields: &Fields) -> bool {
    match &fields[..] {
        [_, _] => true,
        [_, _, last] => colour_named(last).is_some() || last.starts_with('{'),
        _ => false,
    }
}

impl Heading {
    pub(super) fn read(
        text: &str,
        header: Option<bool>,
        is_named: IsNamed,
        graph: &Graph,
    ) -> Result<Self> {
        let (mut heading, splitter) = (Heading::default(), Splitter::new(text));
        let (mut fields, mut below) = (Fields::new(), Fields::new());
        let mut lines = data_lines(text).take_while(|_| header != Some(false)).peekable();
        while let Some((line, content)) = lines.next() {
            splitter.split(content, &mut fields).map_err(|error| graph.at(line, error))?;
            let has_below =
                lines.peek().is_some_and(|next| splitter.split(next.1, &mut below).is_ok());
            // Two words are a title only above numbers or a heading; above more words they are an edge.
            let is_set_apart = has_below
                && (below.iter().take(2).all(|field| is_integer(field))
                    || find_ends(below.iter().map(|name| &**name)).is_some()
                        && !below.iter().any(|name| is_named(name)));
            let is_forced =
                header == Some(true) && heading.count.is_none() && heading.columns.is_none();
            let counts: Option<Vec<u128>> = fields.iter().map(|field| count(field)).collect();
            match counts.as_deref().filter(|_| heading.count.is_none()) {
                Some(&[lone]) => heading.count = Some((line, Count::Lone(lone))),
                Some(&[_, edges]) if is_forced => heading.count = Some((line, Count::Edges(edges))),
                Some(&[vertices, edges]) if heading.columns.is_none() => {
                    heading.count = Some((line, Count::Doubtful(vertices, edges)));
                    break;
                }
                _ if heading.columns.is_some() => break,
                _ => {
                    let is_coloured = fields.len() == 3 && has_edge_shape(&fields);
                    let is_forced = is_forced && heading.lines == 0;
                    let is_full = !has_below || fields.len() == below.len();
                    if is_forced || !is_coloured {
                        let columns = Columns::named(&fields, is_forced && is_full && !is_coloured);
                        heading.columns = columns.map_err(|error| graph.at(line, error))?;
                    }
                    let words = || fields.iter().take(2);
                    let is_wordy = !fields.first().is_some_and(|first| is_integer(first));
                    let is_title = is_wordy
                        && has_below
                        && !words().any(|word| is_named(word))
                        && (!has_edge_shape(&fields)
                            || is_set_apart && !is_coloured && !is_integer(&fields[1]));
                    let is_pair = fields.len() == 2
                        && content.contains([',', ';', '\t'])
                        && !is_integer(&fields[1]);
                    if is_pair
                        && is_wordy
                        && has_below
                        && header.is_none()
                        && heading.columns.is_none()
                        && !words().any(|word| is_named(word))
                    {
                        heading.unknown = Some(content.to_owned());
                    }
                    if let Some(Columns { ends, .. }) = heading.columns.filter(|_| !is_forced) {
                        heading.guessed = Some((line, ends.map(|end| fields[end].to_string())));
                    } else if is_title && !is_forced {
                        let words = words().filter(|word| fields.len() == 3 || !is_integer(word));
                        heading.title_words.extend(words.map(|word| word.to_string()));
                    } else if !is_forced {
                        heading.is_wordy = is_wordy;
                        break;
                    }
                }
            }
            heading.lines += 1;
            if header == Some(true) && heading.count.is_none() && !(has_below && below.len() == 1) {
                break;
            }
        }
        Ok(heading)
    }

    /// Whether a line that was skipped as a title names a vertex, and so was meant as an edge.
    pub(super) fn hides_an_edge(&self, graph: &Graph) -> bool {
        self.title_words.iter().any(|word| graph.names.find(word).is_some())
    }

    /// Checks the heading against the edges below it.
    pub(super) fn check(&self, graph: &Graph, is_named: IsNamed) -> Result<()> {
        if let Some((line, ends)) = &self.guessed {
            let is_vertex = |end: &&String| is_named(end) || graph.names.find(end).is_some();
            if let Some(end) = ends.iter().find(is_vertex) {
                return ambiguous(&format!(
                    "a heading or an edge, since {} is a vertex",
                    quote(end)
                ))
                .map_err(|error| graph.at(*line, error));
            }
        }
        let Some((line, count)) = &self.count else { return Ok(()) };
        check_count(count, graph).map_err(|error| graph.at(*line, error))
    }
}

fn ambiguous(readings: &str) -> Result<()> {
    refuse!("this line could be {readings}; {SAY_WHICH}")
}

fn check_count(count: &Count, graph: &Graph) -> Result<()> {
    let edges = graph.edges.len() as u128;
    let found = plural(edges, "edge");
    match *count {
        Count::Lone(count) if count != edges && count != edges + 1 => refuse!(
            "the count is {count}, but the list has {found}; it must count the edges, or a \
             tree's vertices"
        ),
        Count::Edges(count) if count != edges => {
            refuse!("the count of edges is {count}, but the list has {found}")
        }
        Count::Doubtful(vertices, count) if count > 0 && count == edges - 1 => {
            let mut is_used = vec![false; graph.names.len()];
            for &(u, v) in &graph.edges[1..] {
                (is_used[u as usize], is_used[v as usize]) = (true, true);
            }
            // The ground need not be counted.
            match is_used.iter().filter(|&&used| used).count() as u128 - 1 <= vertices {
                true => ambiguous(&format!("the counts `N M` or the edge {vertices}-{count}")),
                false => Ok(()),
            }
        }
        _ => Ok(()),
    }
}
