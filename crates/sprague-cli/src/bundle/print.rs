//! Writes tokens with no space that Rust does not need.

use proc_macro2::{Delimiter, Spacing, TokenTree};

/// A line ends after the first statement or brace past this length.
const LINE: usize = 200;

#[derive(Default)]
struct Printer {
    text: String,
    line_start: usize,
    /// Whether the next token is part of the last, as in `->` or `'a`.
    is_joint: bool,
}

/// Whether two tokens would be read as one, or as a prefix and its literal.
fn would_merge(last: char, next: char) -> bool {
    let is_word = |c: char| c.is_alphanumeric() || "_\"'".contains(c);
    let is_operator = |c: char| "=<>!&|+-*/%^.:".contains(c);
    is_word(last) && (is_word(next) || next == '#') || is_operator(last) && is_operator(next)
}

impl Printer {
    fn put(&mut self, token: &str) {
        let ends = self.text.chars().next_back().zip(token.chars().next());
        let is_joint = std::mem::take(&mut self.is_joint);
        match ends {
            Some((';' | '{' | '}', next))
                if self.text.len() - self.line_start > LINE && !";,)}".contains(next) =>
            {
                self.text.push('\n');
                self.line_start = self.text.len();
            }
            Some((last, next)) if !is_joint && would_merge(last, next) => self.text.push(' '),
            _ => {}
        }
        self.text.push_str(token);
    }

    fn write(&mut self, tokens: impl IntoIterator<Item = TokenTree>) {
        for token in tokens {
            let TokenTree::Group(group) = &token else {
                self.put(&token.to_string());
                self.is_joint =
                    matches!(token, TokenTree::Punct(mark) if mark.spacing() == Spacing::Joint);
                continue;
            };
            let [open, close] = match group.delimiter() {
                Delimiter::Brace => ["{", "}"],
                Delimiter::Bracket => ["[", "]"],
                Delimiter::Parenthesis | Delimiter::None => ["(", ")"],
            };
            self.put(open);
            self.write(group.stream());
            self.put(close);
        }
    }
}

pub fn compact(tokens: Vec<TokenTree>) -> String {
    let mut printer = Printer::default();
    printer.write(tokens);
    printer.text
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bundle::items::lex;
    use crate::bundle::library::Library;

    /// Each token, and whether it joins the next to make an operator.
    fn flatten(tokens: Vec<TokenTree>) -> Vec<(String, bool)> {
        let is_operator = |token: &TokenTree| "=<>!&|+-*/%^.:".contains(&token.to_string());
        let each = tokens.iter().enumerate().flat_map(|(at, token)| match token {
            TokenTree::Group(group) => {
                let edge = vec![(format!("{:?}", group.delimiter()), false)];
                [edge.clone(), flatten(group.stream().into_iter().collect()), edge].concat()
            }
            TokenTree::Punct(mark) if is_operator(token) => {
                let joins = tokens.get(at + 1).is_some_and(is_operator);
                vec![(mark.to_string(), joins && mark.spacing() == Spacing::Joint)]
            }
            _ => vec![(token.to_string(), false)],
        });
        each.collect()
    }

    #[test]
    fn the_whole_library_reads_back_as_the_same_tokens() {
        let library = Library::read(sprague::source).ok().unwrap();
        let names = Vec::from_iter(library.games().map(|game| game.0));
        let tokens = library.extract(library.find(&names).ok().unwrap());
        let printed = flatten(lex(&compact(tokens.clone())));
        let given = flatten(tokens);
        assert!(given.len() > 10_000 && printed == given);
    }
}
