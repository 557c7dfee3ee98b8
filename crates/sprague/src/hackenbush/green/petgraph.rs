//! Pictures from petgraph's graphs.

use petgraph::visit::{EdgeCount, EdgeRef, IntoEdgeReferences, NodeIndexable};

use crate::hackenbush::green::{Picture, PictureError};

impl Picture<usize> {
    /// The picture of a petgraph graph, whatever its edges' directions and weights, and the graph's
    /// id for each of the picture's edges. Needs the feature `petgraph`. O(m α(m)).
    ///
    /// ```
    /// use petgraph::graph::{edge_index, node_index, UnGraph};
    /// use sprague::hackenbush::green::Picture;
    ///
    /// let graph = UnGraph::<(), ()>::from_edges([(0, 1), (1, 2), (0, 3)]);
    /// let (picture, ids) = Picture::from_petgraph(&graph, &[node_index(0)]).unwrap();
    /// assert_eq!(ids[picture.winning_moves()[0]], edge_index(1));
    /// ```
    pub fn from_petgraph<G: IntoEdgeReferences + NodeIndexable + EdgeCount>(
        graph: G,
        ground: &[G::NodeId],
    ) -> Result<(Self, Vec<G::EdgeId>), PictureError> {
        // An undirected `Csr` lists each edge from both ends.
        let is_doubled = graph.edge_references().count() > graph.edge_count();
        let mut edges = Vec::new();
        let mut ids = Vec::new();
        for edge in graph.edge_references() {
            let source = graph.to_index(edge.source());
            let target = graph.to_index(edge.target());
            if !is_doubled || source <= target {
                edges.push((source, target));
                ids.push(edge.id());
            }
        }
        let ground: Vec<_> = ground.iter().map(|&foot| graph.to_index(foot)).collect();
        Ok((Picture::new(edges, ground)?, ids))
    }
}
