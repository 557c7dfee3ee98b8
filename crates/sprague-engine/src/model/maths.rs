//! A value's text, such as `{3/4^*|-1}`, as the symbols of the books.

/// A longer number is no fraction and a longer tiny has no subscript, so that a line can break there.
const LONGEST_SYMBOL: usize = 24;

/// The spellings of each sign, and how it is set in Unicode and in LaTeX. A longer spelling comes
/// before its own beginning.
const SIGNS: [(&[&str], &str, &str); 13] = [
    (&["^^", "⇑"], "⇑", r"{\Uparrow}"),
    (&["vv", "⇓"], "⇓", r"{\Downarrow}"),
    (&["^", "↑"], "↑", r"{\uparrow}"),
    (&["v", "↓"], "↓", r"{\downarrow}"),
    (&["*", "∗", "⋆", "★"], "∗", r"{\ast}"),
    (&["+-", "+−", "±"], "±", r"\pm "),
    (&["-", "−", "–"], "−", "-"),
    (&["{"], "{", r"\{"),
    (&["}"], "}", r"\}"),
    (&["⧾"], "⧾", r"\mathrm{Tiny}"),
    (&["⧿"], "⧿", r"\mathrm{Miny}"),
    (&["<"], "<", "{<}"),
    (&[">"], ">", "{>}"),
];

/// A piece of mathematics that no line break may divide.
#[derive(Clone, PartialEq)]
pub(crate) struct Symbol {
    pub(crate) unicode: String,
    pub(crate) latex: String,
}

/// A symbol, and the bytes of text that it was read from.
type Read = (Symbol, usize);

fn read(unicode: impl Into<String>, latex: impl Into<String>, length: usize) -> Read {
    (Symbol { unicode: unicode.into(), latex: latex.into() }, length)
}

pub(crate) fn symbols(value: &str) -> Vec<Symbol> {
    let readers = [fraction, tiny, power, bars, sign, name];
    let mut symbols = Vec::new();
    let mut rest = value;
    while let Some(first) = rest.chars().next() {
        let found = readers.iter().find_map(|reader| reader(rest));
        let (symbol, length) = found.unwrap_or_else(|| character(first));
        symbols.push(symbol);
        rest = &rest[length..];
    }
    symbols
}

/// A value's text as LaTeX, to stand between dollar signs.
pub fn value_in_latex(value: &str) -> String {
    symbols(value).into_iter().map(|symbol| symbol.latex).collect()
}

/// The start of `text` whose bytes are all of one kind.
fn leading(text: &str, is_of_kind: fn(&u8) -> bool) -> &str {
    &text[..text.bytes().take_while(is_of_kind).count()]
}

/// Digits, with their denominator if they have one.
fn fraction(text: &str) -> Option<Read> {
    let above = leading(text, u8::is_ascii_digit);
    if above.is_empty() {
        return None;
    }
    let after_slash = text[above.len()..].strip_prefix('/').unwrap_or("");
    let below = leading(after_slash, u8::is_ascii_digit);
    let length = above.len() + "/".len() + below.len();
    if below.is_empty() || length > LONGEST_SYMBOL {
        let digits = &above[..above.len().min(LONGEST_SYMBOL)];
        return Some(read(digits, digits, digits.len()));
    }
    Some(read(&text[..length], format!(r"\frac{{{above}}}{{{below}}}"), length))
}

fn raised(digits: &str) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    digits.bytes().map(|digit| RAISED[usize::from(digit - b'0')]).collect()
}

/// A short tiny or miny with no brackets inside it. Few fonts have its sign, so Unicode keeps the
/// name.
fn tiny(text: &str) -> Option<Read> {
    let sign = match text.get(.."Tiny(".len())? {
        "Tiny(" | "tiny(" => '+',
        "Miny(" | "miny(" => '-',
        _ => return None,
    };
    let (opening, rest) = text.split_at("Tiny(".len());
    let size = &rest[..rest.bytes().take(LONGEST_SYMBOL).position(|byte| byte == b')')?];
    if size.contains('(') {
        return None;
    }
    let unicode = String::from_iter(symbols(size).into_iter().map(|symbol| symbol.unicode));
    let latex = format!(r"{{\mathbf{{{sign}}}}}_{{{}}}", value_in_latex(size));
    Some(read(format!("{opening}{unicode})"), latex, opening.len() + size.len() + ")".len()))
}

/// A power of up or down, `^<2>`, or a sum of such powers, `^[2]`.
fn power(text: &str) -> Option<Read> {
    let (Symbol { unicode, latex }, length) = sign(text)?;
    if unicode != "↑" && unicode != "↓" {
        return None;
    }
    let inside = text[length..].strip_prefix(['<', '['])?;
    let digits = leading(inside, u8::is_ascii_digit);
    let (shown, exponent) = match inside[digits.len()..].chars().next()? {
        '>' => (raised(digits), digits.to_string()),
        ']' => (format!("[{digits}]"), format!("[{digits}]")),
        _ => return None,
    };
    Some(read(unicode + &shown, format!("{latex}^{{{exponent}}}"), length + digits.len() + 2))
}

fn bars(text: &str) -> Option<Read> {
    let bars = leading(text, |&byte| byte == b'|');
    if bars.is_empty() {
        return None;
    }
    Some(read(bars, format!(r"\mathrel{{{bars}}}"), bars.len()))
}

fn sign(text: &str) -> Option<Read> {
    SIGNS.iter().find_map(|&(spellings, unicode, latex)| {
        let spelling = spellings.iter().find(|&&spelling| text.starts_with(spelling))?;
        Some(read(unicode, latex, spelling.len()))
    })
}

/// A function's name, such as `cool`.
fn name(text: &str) -> Option<Read> {
    let name = leading(text, u8::is_ascii_alphabetic);
    if name.is_empty() {
        return None;
    }
    Some(read(name, format!(r"\mathrm{{{name}}}"), name.len()))
}

/// Only punctuation that is known to be harmless reaches LaTeX.
fn character(character: char) -> Read {
    let latex = if "+,.:/()[] ".contains(character) { character } else { '?' };
    read(character, latex, character.len_utf8())
}
