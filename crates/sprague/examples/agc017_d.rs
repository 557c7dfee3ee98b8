//! AtCoder AGC017 D, "Game on Tree": Green Hackenbush on a tree whose vertex 1 is the ground.

use sprague::hackenbush::green;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let input = std::io::read_to_string(std::io::stdin())?;
    let ends: Vec<u32> =
        input.split_whitespace().skip(1).map(str::parse).collect::<Result<_, _>>()?;
    let edges: Vec<_> = ends.chunks_exact(2).map(|pair| (pair[0], pair[1])).collect();
    println!("{}", if green::grundy(&edges, &[1])? != 0 { "Alice" } else { "Bob" });
    Ok(())
}
