//! Codeforces 1610I, "Mashtali vs AtCoder": Green Hackenbush on a tree whose vertices 1 to k are on
//! the ground, for each k. It prints 1 where the first player wins, and 2 where the second does.

use sprague::hackenbush::green;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let input = std::io::read_to_string(std::io::stdin())?;
    let numbers: Vec<u32> = input.split_whitespace().map(str::parse).collect::<Result<_, _>>()?;
    let (&vertices, ends) = numbers.split_first().ok_or("the input is empty")?;
    let edges: Vec<_> = ends.chunks_exact(2).map(|pair| (pair[0], pair[1])).collect();
    let values = green::values_as_grounded(&edges, &Vec::from_iter(1..=vertices))?;
    let winners: String = values.iter().map(|&value| if value != 0 { '1' } else { '2' }).collect();
    println!("{winners}");
    Ok(())
}
