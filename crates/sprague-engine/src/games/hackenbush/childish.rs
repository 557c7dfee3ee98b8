//! Childish Hackenbush. It is read, written and drawn as Hackenbush is.

use std::fmt;
use std::sync::Arc;

use sprague::game::Context;
use sprague::hackenbush::childish::Childish;

use crate::games::adapter;
use crate::games::entry::GameEntry;
use crate::games::hackenbush::drawing::Drawing;
use crate::games::hackenbush::{HACKENBUSH, coloured_picture, ground, view};
use crate::games::notation::Notation;
use crate::model::{Action, Marks, Move, Part, Result, Scene, plural};
use crate::read::request::Request;

pub(in crate::games) static CHILDISH_HACKENBUSH: GameEntry = GameEntry {
    name: "childish-hackenbush",
    rules: "Left cuts a blue edge, Right a red one, and either a green one. No cut may leave \
            another edge without a path to the ground.",
    example: "childish-hackenbush 0-1:blue 1-2:red 2-0:blue 2-3:red",
    read,
    ..HACKENBUSH
};

fn read(request: &Request) -> Result<Arc<dyn Part>> {
    let (mut graph, ground) = ground::read(request)?;
    let drawing = Arc::new(Drawing::take_from(&mut graph));
    let picture = coloured_picture(&graph, ground, &drawing)?;
    Ok(adapter::partisan(Childish::new(picture), AsHackenbush(drawing)))
}

#[derive(Clone)]
struct AsHackenbush(Arc<Drawing>);

impl Notation<Childish> for AsHackenbush {
    fn items(&self, game: &Childish) -> usize {
        self.0.items(game.picture())
    }

    fn write(&self, game: &Childish, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.write(game.picture(), f)
    }

    fn name_of_piece(&self, piece: &Childish) -> Option<String> {
        Some(format!("piece of {}", plural(piece.picture().edges().len(), "edge")))
    }

    fn describe(&self, game: &Childish, cut: &usize) -> Move {
        self.0.describe(game.picture(), cut)
    }

    fn parse(&self, notation: &str) -> Result<Action> {
        crate::games::edges::parse_move(notation, &self.0.names)
    }

    fn find(&self, game: &Childish, action: &Action, context: &mut Context) -> Result<usize> {
        self.0.find(game.picture(), action, context)
    }

    fn scene(
        &self,
        game: &Childish,
        marks: &Marks,
        context: &mut Context,
    ) -> Result<Option<Scene>> {
        let mut scene = view::scene(game.picture(), &self.0, &Marks::default(), context)?;
        if marks.values {
            scene.remarks.push("In childish play, a branch has no value of its own.".into());
        }
        Ok(Some(scene))
    }
}
