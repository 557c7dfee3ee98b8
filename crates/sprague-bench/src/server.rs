//! The page's server, as the page uses it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use sprague::hackenbush::green;

use crate::files::build_command;
use crate::measure::{ms, race, table, time};

/// Asks about a seeded picture of 1,000 edges, checks the value, and tells whether the server was
/// busy.
fn edit(host: &str, seed: u64) -> Result<bool> {
    let mut random = fastrand::Rng::with_seed(seed);
    let edges = Vec::from_iter(
        (1..=1000u32)
            .map(|at| (random.u32(..at.min(900)), if at < 900 { at } else { random.u32(..900) })),
    );
    let text = String::from_iter(edges.iter().map(|(u, v)| format!(" {u}-{v}")));
    let body = json!({ "position": format!("hackenbush{text}"), "explain": true, "moves": 200 })
        .to_string();
    let mut stream = TcpStream::connect(host)?;
    let mut answer = String::new();
    let head = format!(
        "POST /api/view HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n\
         Content-Length: {}\r\n\r\n",
        body.len()
    );
    stream.write_all((head + &body).as_bytes())?;
    stream.read_to_string(&mut answer)?;
    let view: Value = serde_json::from_str(answer.split_once("\r\n\r\n").context("no body")?.1)?;
    let expected = match green::grundy(&edges, &[0])? {
        0 => "0".into(),
        1 => "*".into(),
        grundy => format!("*{grundy}"),
    };
    let is_busy = answer.starts_with("HTTP/1.1 503");
    ensure!(is_busy || view["value"] == expected, "a wrong answer: {view}");
    Ok(is_busy)
}

fn measure(host: &str) -> Result<()> {
    let [single] = race([&mut || time(|| edit(host, 0))])?;
    let (busy, seconds) = time(|| {
        std::thread::scope(|scope| {
            let client = |client: u64| {
                (0..20)
                    .map(|at| edit(host, 20 * client + at).map(usize::from))
                    .sum::<Result<usize>>()
            };
            let clients = Vec::from_iter((0..32).map(|index| scope.spawn(move || client(index))));
            clients
                .into_iter()
                .map(|client| client.join().ok().context("a client failed")?)
                .sum::<Result<usize>>()
        })
    })?;
    table(
        "The server, on green pictures of 1,000 edges",
        "One edit ms | 32 clients, 20 edits each, ms | Right | Busy",
    );
    println!(
        "| {} | {} | {} | {busy} |\n\nTarget: 50 ms for one edit.",
        ms(single),
        ms(seconds),
        640 - busy
    );
    Ok(())
}

pub fn run() -> Result<()> {
    let mut server = Command::new(build_command()?)
        .args(["serve", "--port", "0"])
        .stdout(Stdio::piped())
        .spawn()?;
    let mut line = String::new();
    BufReader::new(server.stdout.as_mut().context("no output")?).read_line(&mut line)?;
    let measured = line.split('/').nth(2).context("no address").and_then(measure);
    server.kill()?;
    server.wait()?;
    measured
}
