//! An order in which each vertex comes after its successors, or a cycle.

use crate::graph::adjacency::Graph;
use crate::graph::error::GraphError;

impl Graph {
    /// Visits each vertex, with its successors, after all of them.
    pub(super) fn sinks_first(
        &self,
        mut visit: impl FnMut(usize, &[u32]),
    ) -> Result<(), GraphError> {
        let vertices = 0..self.vertex_count();
        // Many graphs are numbered in order already, one way or the other.
        if self.arcs().all(|(from, to)| from > to) {
            for vertex in vertices {
                visit(vertex, self.heads(vertex));
            }
        } else if self.arcs().all(|(from, to)| from < to) {
            for vertex in vertices.rev() {
                visit(vertex, self.heads(vertex));
            }
        } else {
            let mut order = self.peel()?;
            order.reverse();
            for (at, &vertex) in order.iter().enumerate() {
                self.look_ahead(&order, at);
                visit(vertex as usize, self.heads(vertex as usize));
            }
        }
        Ok(())
    }

    /// Kahn's order: it removes a vertex that no arc enters, for as long as there is one.
    fn peel(&self) -> Result<Vec<u32>, GraphError> {
        let mut entering = vec![0u32; self.vertex_count()];
        for &head in &self.heads {
            entering[head as usize] += 1;
        }
        let is_source = |&vertex: &u32| entering[vertex as usize] == 0;
        let mut queue = Vec::from_iter((0..self.vertex_count() as u32).filter(is_source));
        let mut at = 0;
        let mut end = queue.len();
        // Every head is written, and kept only if it is ready, so that nothing branches on it.
        queue.resize(self.vertex_count() + 1, 0);
        while at < end {
            self.look_ahead(&queue[..end], at);
            for &head in self.heads(queue[at] as usize) {
                entering[head as usize] -= 1;
                queue[end] = head;
                end += usize::from(entering[head as usize] == 0);
            }
            at += 1;
        }
        queue.truncate(end);
        match entering.iter().position(|&arcs| arcs > 0) {
            Some(stuck) => Err(GraphError::Cycle { vertices: self.cycle_behind(stuck, &entering) }),
            None => Ok(queue),
        }
    }

    /// A vertex that was not peeled has a predecessor that was not, so going back must repeat.
    fn cycle_behind(&self, stuck: usize, entering: &[u32]) -> Vec<usize> {
        let mut before = vec![0; self.vertex_count()];
        for (from, to) in self.arcs().filter(|&(from, _)| entering[from as usize] > 0) {
            before[to as usize] = from as usize;
        }
        // As many steps as there are vertices must end on the cycle.
        let mut start = stuck;
        for _ in 0..self.vertex_count() {
            start = before[start];
        }
        let mut cycle = vec![start];
        let mut vertex = before[start];
        while vertex != start {
            cycle.push(vertex);
            vertex = before[vertex];
        }
        cycle.reverse();
        let least = (0..cycle.len()).min_by_key(|&at| cycle[at]);
        cycle.rotate_left(least.unwrap_or(0));
        cycle
    }
}
