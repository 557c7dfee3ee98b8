//! POJ 1704, "Georgia and Bob": the Silver Dollar Game with cells from 1, in any order.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let input = std::io::read_to_string(std::io::stdin())?;
    let numbers: Vec<i64> = input.split_whitespace().map(str::parse).collect::<Result<_, _>>()?;
    let mut numbers = numbers.into_iter().skip(1);
    while let Some(count) = numbers.next() {
        let mut coins: Vec<_> =
            numbers.by_ref().take(count.try_into()?).map(|cell| cell - 1).collect();
        coins.sort_unstable();
        let wins = sprague::silver_dollar_first_player_wins(&coins)?;
        println!("{} will win", if wins { "Georgia" } else { "Bob" });
    }
    Ok(())
}
