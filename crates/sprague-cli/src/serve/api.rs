//! The routes that search: off the request thread, a few at once, each under a short budget.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::Bytes;
use axum::extract::State;
use axum::extract::rejection::BytesRejection;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use serde_json::json;
use sprague_engine::{Access, Annotations, Error, ErrorKind, Player, Position, Solver, catalog};
use tokio::sync::Semaphore;

const AT_ONCE: usize = 4;
const TIME_LIMIT: Duration = Duration::from_secs(2);
const MOST_LISTED: usize = 1000;

pub struct Searches {
    turns: Arc<Semaphore>,
    solver: Solver,
}

impl Default for Searches {
    fn default() -> Self {
        let mut solver = Solver::default();
        (solver.time_limit, solver.memory_limit) = (TIME_LIMIT, 256 << 20);
        Searches { turns: Arc::new(Semaphore::new(AT_ONCE)), solver }
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Side {
    Left,
    Right,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Question {
    position: String,
    #[serde(default)]
    misere: bool,
    #[serde(default)]
    explain: bool,
    #[serde(default)]
    after: Vec<String>,
    moves: Option<usize>,
    /// For the page: whether to draw, with marks or without, and whose turn it is in a game.
    marks: Option<bool>,
    turn: Option<Side>,
}

fn reply(status: StatusCode, body: &impl Serialize) -> Response {
    (
        status,
        [(header::CONTENT_TYPE, "application/json")],
        serde_json::to_string(body).unwrap_or_default(),
    )
        .into_response()
}

pub fn refusal(status: StatusCode, message: &str) -> Response {
    reply(status, &json!({ "error": message }))
}

type Body = Result<Bytes, BytesRejection>;
type Work = fn(&Solver, &Position, &Question) -> Result<Response, Error>;

async fn search(searches: Arc<Searches>, body: Body, work: Work) -> Response {
    let question: Question = match body.map(|body| serde_json::from_slice(&body)) {
        Ok(Ok(question)) => question,
        Ok(Err(error)) => {
            return refusal(
                StatusCode::BAD_REQUEST,
                &format!("send {{\"position\": \"...\"}}: {error}"),
            );
        }
        Err(error) => {
            return refusal(
                error.status(),
                "the request cannot be read, or is over the limit of 1 MiB",
            );
        }
    };
    let Ok(Ok(turn)) =
        tokio::time::timeout(TIME_LIMIT, searches.turns.clone().acquire_owned()).await
    else {
        return refusal(StatusCode::SERVICE_UNAVAILABLE, "the server is busy; try again");
    };
    let answer = tokio::task::spawn_blocking(move || {
        // The turn lasts as long as the search, even if its client has gone.
        let (_turn, start, mut solver) = (turn, Instant::now(), searches.solver.clone());
        (solver.misere, solver.explain) = (question.misere, question.explain);
        solver.moves = question.moves.map_or(solver.moves, |moves| moves.min(MOST_LISTED));
        let mut position = Position::read(&question.position, Access::Inline)?;
        for played in &question.after {
            if start.elapsed() > TIME_LIMIT {
                return Ok(refusal(
                    StatusCode::UNPROCESSABLE_ENTITY,
                    "playing the moves reached the time limit",
                ));
            }
            position = solver.play(&position, Player::Either, played)?;
        }
        work(&solver, &position, &question)
    });
    match answer.await {
        Ok(Ok(response)) => response,
        Ok(Err(error)) if error.kind() == ErrorKind::Limit => {
            refusal(StatusCode::UNPROCESSABLE_ENTITY, &error.to_string())
        }
        Ok(Err(error)) => refusal(StatusCode::BAD_REQUEST, &error.to_string()),
        Err(_) => refusal(StatusCode::INTERNAL_SERVER_ERROR, "the search failed"),
    }
}

pub async fn games() -> Response {
    reply(StatusCode::OK, &Vec::from_iter(catalog()))
}

pub async fn solve(State(searches): State<Arc<Searches>>, body: Body) -> Response {
    search(searches, body, |solver, position, _| {
        Ok(reply(StatusCode::OK, &solver.solve(position)?))
    })
    .await
}

/// All that the page shows. It is the page's own, and may change with it.
pub async fn view(State(searches): State<Arc<Searches>>, body: Body) -> Response {
    search(searches, body, |solver, position, question| {
        let (report, mut annotations) = (solver.solve(position)?, Annotations::default());
        (annotations.values, annotations.winning) =
            (question.marks == Some(true), question.marks == Some(true));
        let drawn = question.marks.map(|_| solver.draw(position, annotations));
        let player = question
            .turn
            .map(|side| if let Side::Left = side { Player::Left } else { Player::Right });
        let legal = player.map(|player| solver.legal_moves(position, player)).transpose()?;
        let view = json!({
            "verdict": report.verdict(),
            "position": report.position,
            "warnings": position.warnings(),
            "value": report.value,
            "outcome": report.outcome,
            "winning": report.winning_moves,
            "count": report.winning_move_count.map(|count| count.to_string()),
            "explanation": report.explanation,
            "svg": drawn.as_ref().and_then(|drawn| drawn.as_ref().ok()),
            "undrawn": drawn.as_ref().and_then(|drawn| drawn.as_ref().err()).map(Error::to_string),
            "legal": legal.map(|moves| Vec::from_iter(moves.take(MOST_LISTED))),
            "choice": player.map(|player| solver.choose(position, player)).transpose()?,
        });
        Ok(reply(StatusCode::OK, &view))
    })
    .await
}
