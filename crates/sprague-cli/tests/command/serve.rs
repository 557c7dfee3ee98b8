use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Child;

use serde_json::{Value, json};

use crate::support::{assert_fails, json, sprague};

struct Server(Child, String);

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

impl Server {
    fn start() -> Self {
        let (mut child, mut line) =
            (sprague(["serve", "--port", "0"]).spawn().unwrap(), String::new());
        BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        Server(child, line.split('/').nth(2).unwrap().into())
    }

    fn post(&self, headers: &str, body: &str) -> (u16, Value) {
        let (mut stream, mut answer) = (TcpStream::connect(&self.1).unwrap(), String::new());
        // A refusal may close the connection before the body is read.
        let _ = write!(
            stream,
            "POST /api/solve HTTP/1.1\r\n{headers}\r\nConnection: close\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        );
        let _ = stream.read_to_string(&mut answer);
        (
            answer[9..12].parse().unwrap(),
            serde_json::from_str(answer.split_once("\r\n\r\n").unwrap().1).unwrap(),
        )
    }

    fn solve(&self, position: &str) -> (u16, Value) {
        self.post(&format!("Host: {}", self.1), &json!({ "position": position }).to_string())
    }

    /// Asks again while the server is busy, which it says only after two seconds' wait for a turn.
    fn solve_patiently(&self, position: &str) -> (u16, Value) {
        const TRIES: usize = 20;
        for _ in 0..TRIES {
            let (status, answer) = self.solve(position);
            if status != 503 {
                return (status, answer);
            }
        }
        panic!("the server was busy {TRIES} times for {position}");
    }
}

#[test]
fn it_answers_as_the_command_does_and_only_its_own_page() {
    let server = Server::start();
    assert_eq!(
        server.solve("nim 3 + hackenbush BR"),
        (200, json("solve nim 3 + hackenbush BR --json", ""))
    );
    let (own, body) = (format!("Host: {}", server.1), r#"{"position":"nim"}"#);
    assert_eq!(server.post("Host: elsewhere.test", body).0, 403);
    assert_eq!(server.post(&format!("{own}\r\nOrigin: http://elsewhere.test"), body).0, 403);
    assert_eq!(server.post(&own, "{").0, 400);
    assert_eq!(server.post(&own, &" ".repeat((1 << 20) + 1)).0, 413);
    for position in
        ["hackenbush examples/pictures/house.txt", "nim LICENSE-MIT", "value LICENSE-MIT", "nim -"]
    {
        let (status, answer) = server.solve(position);
        assert!(status == 400 && !answer.to_string().contains("License"), "{answer}");
    }
    let port = server.1.split(':').nth(1).unwrap();
    assert_fails(&format!("serve --port {port}"), "", 2, &format!("port {port} is in use"));
}

#[test]
fn many_clients_all_get_right_answers_beside_a_hard_search() {
    let server = &Server::start();
    std::thread::scope(|scope| {
        scope.spawn(|| {
            let (status, answer) = server.solve_patiently("officers 1000000000000");
            assert!(status == 422 && answer.to_string().contains("time limit"), "{answer}");
            assert!(!answer.to_string().contains("--"), "the page has no flags: {answer}");
        });
        for heap in 0..32 {
            scope.spawn(move || {
                let (status, answer) = server.solve_patiently(&format!("nim {heap}"));
                assert!(status == 200 && answer["grundy"] == heap, "{answer}");
            });
        }
    });
}
