//! Python's literals, as NetworkX and `print` write them, turned into JSON.

const CONSTANTS: [(&str, &str); 5] =
    [("True", "true"), ("False", "false"), ("None", "null"), ("NaN", "null"), ("nan", "null")];

/// Rewrites quotes, tuples, sets, constants and trailing commas. Every line keeps its number, and
/// what is wrong is left for the JSON parser to report.
pub(super) fn to_json(text: &str) -> String {
    let has_keys = text.contains(':');
    let mut json = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(c) = rest.chars().next() {
        if let Some((name, constant)) = CONSTANTS.iter().find(|(name, _)| rest.starts_with(name)) {
            json.push_str(constant);
            rest = &rest[name.len()..];
            continue;
        }
        rest = &rest[c.len_utf8()..];
        match c {
            '"' | '\'' => rest = copy_string(rest, c, &mut json),
            '#' => rest = &rest[rest.find('\n').unwrap_or(rest.len())..],
            ',' if rest.trim_start().starts_with([']', ')', '}']) => {}
            '(' | '{' if c == '(' || !has_keys => json.push('['),
            ')' | '}' if c == ')' || !has_keys => json.push(']'),
            c => json.push(c),
        }
    }
    json
}

/// Copies a string whose opening `mark` has been passed, and returns what follows it.
fn copy_string<'a>(text: &'a str, mark: char, json: &mut String) -> &'a str {
    json.push('"');
    let mut chars = text.chars();
    while let Some(c) = chars.next() {
        match c {
            _ if c == mark => {
                json.push('"');
                break;
            }
            '"' => json.push_str("\\\""),
            '\\' => match chars.next() {
                Some('\'') => json.push('\''),
                Some('x') => json.push_str("\\u00"),
                escaped => json.extend(['\\'].into_iter().chain(escaped)),
            },
            c => json.push(c),
        }
    }
    chars.as_str()
}
