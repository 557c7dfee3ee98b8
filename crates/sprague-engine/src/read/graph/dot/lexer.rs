//! The tokens of Graphviz's DOT language.

use std::borrow::Cow;

use crate::model::{Result, quote, refuse};

#[derive(Clone, PartialEq, Eq)]
pub(super) enum Token<'a> {
    Name(Cow<'a, str>),
    /// In lower case.
    Keyword(&'static str),
    /// One of `{ } [ ] = ; , : -- ->`.
    Mark(&'a str),
    End,
}

impl Token<'_> {
    pub(super) fn describe(&self) -> String {
        match self {
            Token::Name(text) => quote(text),
            Token::Keyword(text) | Token::Mark(text) => quote(text),
            Token::End => "the end of the file".into(),
        }
    }
}

const KEYWORDS: [&str; 6] = ["strict", "graph", "digraph", "subgraph", "node", "edge"];

fn is_letter(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_' || !c.is_ascii() && !c.is_whitespace()
}

pub(super) struct Lexer<'a> {
    text: &'a str,
    rest: &'a str,
    /// Where the last token starts.
    pub(super) offset: usize,
}

impl<'a> Lexer<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Lexer { text, rest: text, offset: 0 }
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }

    fn skip_comments(&mut self) {
        loop {
            self.rest = self.rest.trim_start();
            let length = match self.rest.as_bytes() {
                [b'#', ..] | [b'/', b'/', ..] => self.rest.find('\n'),
                [b'/', b'*', ..] => self.rest[2..].find("*/").map(|end| end + 4),
                _ => return,
            };
            self.take(length.unwrap_or(self.rest.len()));
        }
    }

    /// Passes `mark` if it is next.
    pub(super) fn skip(&mut self, mark: &str) -> bool {
        self.skip_comments();
        let Some(rest) = self.rest.strip_prefix(mark) else { return false };
        self.rest = rest;
        true
    }

    pub(super) fn next(&mut self) -> Result<Token<'a>> {
        self.skip_comments();
        self.offset = self.text.len() - self.rest.len();
        Ok(match self.rest.as_bytes() {
            [] => Token::End,
            [b'-', b'-' | b'>', ..] => Token::Mark(self.take(2)),
            [b'{' | b'}' | b'[' | b']' | b'=' | b';' | b',' | b':', ..] => {
                Token::Mark(self.take(1))
            }
            [b'"', ..] => Token::Name(self.quoted()?.into()),
            [b'<', ..] => Token::Name(self.html()?.into()),
            [b'-' | b'.' | b'0'..=b'9', rest @ ..] => {
                let word =
                    1 + self.rest[1..].find(|c| !is_letter(c) && c != '.').unwrap_or(rest.len());
                let word = self.take(word);
                if word.contains(char::is_alphabetic) || word.parse::<f64>().is_err() {
                    refuse!(
                        "{} is neither a number nor a name; put it in double quotes",
                        quote(word)
                    );
                }
                Token::Name(word.into())
            }
            _ => {
                let word = self.take(self.rest.find(|c| !is_letter(c)).unwrap_or(self.rest.len()));
                if word.is_empty() {
                    let stray = String::from_iter(self.rest.chars().next());
                    refuse!(
                        "{} is out of place; put a name that has it in double quotes",
                        quote(&stray)
                    );
                }
                let keyword = KEYWORDS.iter().find(|keyword| word.eq_ignore_ascii_case(keyword));
                keyword.map_or(Token::Name(word.into()), |keyword| Token::Keyword(keyword))
            }
        })
    }

    /// Strings in double quotes, joined by `+`.
    fn quoted(&mut self) -> Result<String> {
        let mut text = String::new();
        while self.skip("\"") {
            let mut chars = self.rest.chars();
            loop {
                match chars.next() {
                    None => refuse!("this string has no closing quote"),
                    Some('"') => break,
                    Some('\\') => match chars.next() {
                        Some('"') => text.push('"'),
                        Some('\n') => {}
                        other => text.extend(['\\'].into_iter().chain(other)),
                    },
                    Some(c) => text.push(c),
                }
            }
            self.rest = chars.as_str();
            if !self.skip("+") {
                return Ok(text);
            }
        }
        refuse!("a string in double quotes must follow `+`")
    }

    fn html(&mut self) -> Result<&'a str> {
        let mut depth = 0usize;
        for (at, byte) in self.rest.bytes().enumerate() {
            match byte {
                b'<' => depth += 1,
                b'>' => depth -= 1,
                _ => {}
            }
            if depth == 0 {
                return Ok(&self.take(at + 1)[1..at]);
            }
        }
        refuse!("this `<` has no closing `>`")
    }
}
