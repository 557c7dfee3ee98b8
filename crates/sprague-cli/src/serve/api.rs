//! The routes that search: off the request thread, a few at once, each under a short budget.

use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::State;
use axum::extract::rejection::BytesRejection;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use serde_json::json;
use sprague_engine::page::Question;
use sprague_engine::{Error, ErrorKind, Solver, catalog};
use tokio::sync::Semaphore;

const AT_ONCE: usize = 4;
const TIME_LIMIT: Duration = Duration::from_secs(2);
const MEMORY_LIMIT: usize = 256 << 20;

pub struct Searches {
    turns: Arc<Semaphore>,
    solver: Solver,
}

impl Default for Searches {
    fn default() -> Self {
        let mut solver = Solver::default();
        solver.time_limit = TIME_LIMIT;
        solver.memory_limit = MEMORY_LIMIT;
        Searches { turns: Arc::new(Semaphore::new(AT_ONCE)), solver }
    }
}

fn reply(status: StatusCode, body: &impl Serialize) -> Response {
    let body = serde_json::to_string(body).unwrap_or_default();
    (status, [(header::CONTENT_TYPE, "application/json")], body).into_response()
}

pub fn refusal(status: StatusCode, message: &str) -> Response {
    reply(status, &json!({ "error": message }))
}

type Body = Result<Bytes, BytesRejection>;

async fn search<T: Serialize + 'static>(
    searches: Arc<Searches>,
    body: Body,
    answer: fn(&Question, &Solver) -> Result<T, Error>,
) -> Response {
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
        let _turn = turn;
        answer(&question, &searches.solver).map(|answer| reply(StatusCode::OK, &answer))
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
    search(searches, body, Question::solve).await
}

pub async fn view(State(searches): State<Arc<Searches>>, body: Body) -> Response {
    search(searches, body, Question::view).await
}
