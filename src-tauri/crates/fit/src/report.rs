//! Scores gathered over libraries, and their ratios to a peer's.

use std::collections::BTreeMap;

use itertools::Itertools;

use crate::libraries::Library;
use crate::scores::Scores;
use crate::trials::Split;

/// A peer's scores, by `library/split`.
pub type Peers = BTreeMap<String, Scores>;

/// Our scores, and the peer's.
type Run = (Scores, Option<Scores>);

#[derive(Default)]
pub struct Report {
    /// By variant, then by group.
    groups: BTreeMap<(String, String), Vec<Run>>,
}

impl Report {
    /// Prints the run as progress, and keeps it.
    pub fn add(
        &mut self,
        variant: &str,
        library: &Library,
        split: Split,
        scores: Scores,
        peers: &Peers,
    ) {
        let run = format!("{}/{}", library.name, split.name());
        let peer = peers.get(&run).copied();
        eprintln!("{variant}: {run:34} {scores}{}", ratios(&[(scores, peer)]));
        let is_usual = matches!(split, Split::Backlog | Split::Newest | Split::Starter);
        for group in
            [split.name()].into_iter().chain(is_usual.then(|| format!("all {}", library.kind)))
        {
            self.groups.entry((variant.to_owned(), group)).or_default().push((scores, peer));
        }
    }

    pub fn print(&self) {
        for (variant, groups) in &self.groups.iter().chunk_by(|((variant, _), _)| variant) {
            println!("{variant}");
            for ((_, group), runs) in groups {
                let ours = Scores::mean(&runs.iter().map(|&(ours, _)| ours).collect_vec());
                println!("  {group:14} {ours}{}", ratios(runs));
            }
        }
    }
}

fn ratios(runs: &[Run]) -> String {
    let (ours, peers): (Vec<_>, Vec<_>) =
        runs.iter().filter_map(|&(ours, peer)| Some((ours, peer?))).unzip();
    let Some(worst) =
        ours.iter().zip(&peers).map(|(ours, peer)| ours.f1 / peer.f1).reduce(f64::min)
    else {
        return String::new();
    };
    let (ours, peer) = (Scores::mean(&ours), Scores::mean(&peers));
    let sure = if peer.sure > 0.01 {
        format!(", sure {:.2}", ours.sure / peer.sure)
    } else {
        String::new()
    };
    format!("  | over the peer: F1 {:.3} (worst {worst:.2}){sure}", ours.f1 / peer.f1)
}
