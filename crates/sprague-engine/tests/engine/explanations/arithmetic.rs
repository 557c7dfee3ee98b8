//! Works out the arithmetic in a sentence, without the library.

/// The numbers here are small dyadic fractions, which a float holds exactly.
fn number(word: &str) -> Option<f64> {
    if let Some((above, below)) = word.split_once('/') {
        return Some(number(above)? / number(below)?);
    }
    match word.strip_prefix("2^") {
        Some(power) => Some(2f64.powi(power.parse().ok()?)),
        None => word.parse::<i64>().ok().map(|integer| integer as f64),
    }
}

/// Operators have spaces round them, and apply from left to right.
fn evaluate(text: &str) -> Option<f64> {
    if let Some((before, rest)) = text.split_once('(') {
        let (inside, after) = rest.split_once(')')?;
        let inside = (evaluate(inside)? * 2f64.powi(20)) as i64;
        return evaluate(&format!("{before}{inside}/2^20{after}"));
    }
    let mut words = text.split(' ');
    let mut value = number(words.next()?)?;
    while let Some(operator) = words.next() {
        let operand = number(words.next()?)?;
        value = match operator {
            "+" => value + operand,
            "-" => value - operand,
            "/" => value / operand,
            "xor" => (value as u64 ^ operand as u64) as f64,
            _ => return None,
        };
    }
    Some(value)
}

/// Checks each equation between numbers, and counts them.
pub fn check_equations(sentence: &str) -> usize {
    let mut count = 0;
    for (at, _) in sentence.match_indices(" = ") {
        let (before, after) = (&sentence[..at], &sentence[at + " = ".len()..]);
        // Other values have signs that are no arithmetic of numbers.
        let clause = ["carries ", "worth ", "become ", ": "]
            .iter()
            .filter_map(|opening| Some(before.rfind(opening)? + opening.len()))
            .max()
            .map_or(before, |start| &before[start..]);
        let result = after.split([' ', ',']).next().unwrap().trim_end_matches('.');
        if clause.contains(['*', '{', 'v']) || clause.replace("2^", "").contains('^') {
            continue;
        }
        assert!(evaluate(clause).is_some(), "{clause:?} in {sentence}");
        assert_eq!(evaluate(clause), number(result), "{sentence}");
        count += 1;
    }
    count
}
