//! A game graph's drawing and explanation.

use sprague::graph::Verdict;

use crate::error::{Result, printable};
use crate::game::Shown;
use crate::games::edges::Edge;
use crate::games::graph::{Kind, Placed};
use crate::read::graph::Colour;
use crate::report::nimber;
use crate::scene::network::{Link, MOST_EDGES, draw_links, pixels};
use crate::scene::{Ink, Marks, Scene, check_size, layout};
use crate::work::Work;
use crate::working::{Working, some};

impl Placed {
    /// What each vertex is worth in normal play, where that takes linear time.
    fn labels(&self) -> Box<dyn Fn(usize) -> String + '_> {
        match &self.kind {
            Kind::Cyclic(cyclic) => {
                let analysis = cyclic.graph.retrograde();
                Box::new(move |vertex| match analysis.verdict(vertex) {
                    Some(Verdict::Win(distance)) => format!("wins in {distance}"),
                    Some(Verdict::Loss(distance)) => format!("loses in {distance}"),
                    _ => "draws".into(),
                })
            }
            Kind::Coloured(coloured) => {
                let outcomes =
                    sprague::graph::partisan_outcomes(&coloured.graphs[0], &coloured.graphs[1])
                        .unwrap_or_default();
                Box::new(move |vertex| {
                    outcomes
                        .get(vertex)
                        .map_or(String::new(), |outcome| format!("{outcome:?} wins"))
                })
            }
            Kind::Acyclic(_) => {
                let values = self.grundy_numbers();
                Box::new(move |vertex| nimber(values[vertex].into()))
            }
        }
    }

    fn grundy_numbers(&self) -> Vec<u32> {
        let graph = self.board.graph(&self.board.reached(&self.tokens), None).ok();
        graph
            .and_then(|graph| graph.grundy().ok())
            .unwrap_or_else(|| vec![0; self.board.names.len()])
    }
}

impl Shown for Placed {
    fn scene(&self, marks: &Marks, _: &mut Work) -> Result<Scene> {
        let board = &self.board;
        check_size(
            board.arcs.len().max(board.names.len()) as u128,
            MOST_EDGES,
            "arcs or vertices",
        )?;
        let arcs =
            Vec::from_iter(board.arcs.iter().map(|&(from, to)| (from as usize, to as usize)));
        let given: Option<Vec<_>> = (0..board.names.len() as u32)
            .map(|vertex| board.coordinates.get(&vertex).copied())
            .collect();
        let spaced =
            |places: Vec<(f64, f64)>| places.into_iter().map(|(x, y)| (1.4 * x, 1.4 * y)).collect();
        let places = given.and_then(|given| layout::scaled(given, &arcs)).map(spaced);
        let places = places.unwrap_or_else(|| layout::columns(board.names.len(), &arcs));
        let link = |(edge, &ends): (Edge, &(usize, usize))| {
            let tag = self
                .tokens
                .contains(&ends.0)
                .then(|| Edge { colour: Colour::Green, ..edge }.notation(&board.names));
            Link { ends, colour: edge.colour, tag, note: None }
        };
        let (mut scene, label, is_reached) =
            (Scene::default(), self.labels(), board.reached(&self.tokens));
        draw_links(
            &mut scene,
            &places,
            &Vec::from_iter(board.edges().zip(&arcs).map(link)),
            Some(19.0),
        );
        for vertex in (0..places.len())
            .filter(|&vertex| arcs.iter().any(|arc| arc.0 == vertex || arc.1 == vertex))
        {
            let ((x, y), tokens) = (
                pixels(places[vertex]),
                self.tokens.iter().filter(|&&token| token == vertex).count(),
            );
            scene.disc((x, y), 16.0, if tokens > 0 { Ink::Gold } else { Ink::Blank }, None);
            scene.text((x, y), board.names.get(vertex as u32), Ink::Solid);
            if tokens > 1 {
                scene.text((x + 22.0, y - 20.0), format!("×{tokens}"), Ink::Label);
            }
            if marks.values && is_reached[vertex] {
                scene.text((x, y + if y < 0.0 { -28.0 } else { 28.0 }), label(vertex), Ink::Value);
            }
        }
        Ok(scene)
    }

    fn working(&self, _: &mut Work) -> Result<Working> {
        let name = |vertex: usize| {
            String::from_iter(printable(self.board.names.get(vertex as u32)).chars().take(60))
        };
        let mut working = Working::new(match self.kind {
            Kind::Acyclic(_) => {
                "A vertex is worth the least number that none of its successors is worth, so a dead end is 0."
            }
            Kind::Cyclic(_) => {
                "Work back from the dead ends. A vertex wins if a move leads to a loss, and loses if every move leads to a win. What is never decided is a draw."
            }
            Kind::Coloured(_) => {
                "A vertex is the game whose options are its successors: by blue or green arcs for Left, and by red or green for Right."
            }
        });
        let label = self.labels();
        for &token in self.tokens.iter().take(3) {
            let successors = Vec::from_iter(self.board.whole.successors(token));
            let listed = some(successors.iter().map(|&to| format!("{} ({})", name(to), label(to))));
            working.steps.push(format!(
                "In normal play, {} leads to {}.",
                name(token),
                if successors.is_empty() { "nothing" } else { &listed }
            ));
        }
        if !matches!(self.kind, Kind::Acyclic(_)) {
            return Ok(working);
        }
        let values = self.grundy_numbers();
        Ok(working.with(self.tokens.iter().map(|&token| (token, values[token].into())), |token| {
            format!("token on {}", name(token))
        }))
    }
}
