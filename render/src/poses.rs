//! The heroes' poses, read from the text files in `art/poses/`. CONTRIBUTING.md has the format.
//!
//! A pose is a few drawings, each made of the pieces in `pieces.art`. Every class has pieces of the same names, so any
//! class can strike any pose.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::art::{content_lines, point};

const FILES: [&str; 6] = [
    include_str!("../art/poses/pawn.poses"),
    include_str!("../art/poses/warrior.poses"),
    include_str!("../art/poses/archer.poses"),
    include_str!("../art/poses/lancer.poses"),
    include_str!("../art/poses/monk.poses"),
    include_str!("../art/poses/hero.poses"),
];

/// The set of the poses and pieces that all classes share.
pub(crate) const SHARED: &str = "hero";

/// The poses by their set, and then by their name.
static POSES: LazyLock<BTreeMap<&str, BTreeMap<&str, Pose>>> = LazyLock::new(|| {
    let mut poses: BTreeMap<&str, BTreeMap<&str, Pose>> = BTreeMap::new();
    let (mut set, mut name) = ("", "");
    for line in FILES.into_iter().flat_map(content_lines) {
        match line.strip_prefix('@') {
            Some(header) => (set, name) = header.split_once('.').expect("a pose's name is `@SET.NAME`"),
            None => {
                let drawing = Drawing::read(line).unwrap_or_else(|| panic!("{set}.{name} has a bad line: {line}"));
                poses.entry(set).or_default().entry(name).or_default().0.push(drawing);
            }
        }
    }
    poses
});

#[derive(Debug, Default, PartialEq)]
pub(crate) struct Pose(Vec<Drawing>);

/// One frame of a pose.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Drawing {
    ticks: u32,
    /// From the back to the front.
    pub pieces: Vec<Piece>,
    /// The whole figure is mirrored, then turned clockwise by quarters, and then lifted.
    pub mirrored: bool,
    pub turns: u8,
    pub lift: i32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Piece {
    pub name: &'static str,
    /// Whether it is on the hero's other side.
    pub mirrored: bool,
    /// How far it is from its usual place.
    pub shift: (i32, i32),
}

impl Pose {
    pub fn ticks(&self) -> u32 {
        self.0.iter().map(|drawing| drawing.ticks).sum()
    }

    /// The drawing `age` ticks into a pose that is played once; none after its end.
    pub fn once(&self, age: u32) -> Option<&Drawing> {
        let mut end = 0;
        self.0.iter().find(|drawing| {
            end += drawing.ticks;
            age < end
        })
    }

    /// The drawing at a tick of a pose that repeats.
    pub fn looped(&self, clock: u32) -> &Drawing {
        self.once(clock % self.ticks()).expect("the remainder is within the pose")
    }
}

impl Drawing {
    fn read(line: &'static str) -> Option<Drawing> {
        let mut words = line.split_whitespace();
        let mut drawing = Drawing { ticks: words.next()?.parse().ok()?, ..Drawing::default() };
        let mut shift = (0, 0);
        for word in words {
            match word {
                "flip" => drawing.mirrored = true,
                _ if let Some(turns) = word.strip_prefix("turn") => drawing.turns = turns.parse().ok()?,
                _ if let Some(lift) = word.strip_prefix('^') => drawing.lift = lift.parse().ok()?,
                _ if word.contains(',') => shift = point(word)?,
                _ => {
                    let name = word.trim_start_matches('<');
                    drawing.pieces.push(Piece { name, mirrored: name != word, shift });
                }
            }
        }
        Some(drawing)
    }
}

impl Piece {
    /// Whether it is the head or the body, seen from any side. A walking sprite is both.
    pub fn is(self, part: &str) -> bool {
        self.name.starts_with(part) || matches!(self.name, "down" | "up" | "right")
    }
}

/// The poses of a class or of [`SHARED`], each with its name.
pub(crate) fn set(set: &str) -> impl Iterator<Item = (&'static str, &'static Pose)> + use<> {
    POSES.get(set).into_iter().flatten().map(|(&name, pose)| (name, pose))
}

pub(crate) fn sets() -> impl Iterator<Item = &'static str> {
    POSES.keys().copied()
}

/// For a pose that the code names. Panics if it is missing.
pub(crate) fn get(set: &str, name: &str) -> &'static Pose {
    POSES.get(set).and_then(|poses| poses.get(name)).unwrap_or_else(|| panic!("no pose {set}.{name} in the art files"))
}

/// The class itself, or the pawn if it has no poses. A replay may name an unknown class, or one that shares its name
/// with a mount or a monster.
pub(crate) fn known_class(class: &str) -> &str {
    if class != SHARED && POSES.contains_key(class) { class } else { "pawn" }
}

#[cfg(test)]
mod tests {
    use powderkeg_sim::tuning::Tuning;
    use powderkeg_sim::world::TAUNT;

    use super::*;
    use crate::art;

    #[test]
    fn every_class_has_each_pose_moving_and_in_a_way_of_its_own() {
        let tuning = Tuning::current();
        let facing = |act| ["down", "up", "right"].map(|way| format!("{act}_{way}"));
        let names = ["idle", "place", "kick", "throw"].into_iter().flat_map(facing);
        for name in names.chain(["trapped", "win", "sulk", "taunt"].map(str::to_owned)) {
            let poses: Vec<&Pose> = tuning.classes.iter().map(|class| get(&class.slug, &name)).collect();
            for (index, pose) in poses.iter().enumerate() {
                assert!(pose.0.len() >= 2 && !poses[..index].contains(pose), "{}.{name}", tuning.classes[index].slug);
            }
        }
    }

    #[test]
    fn every_drawing_has_one_head_for_a_hat_and_one_body_for_a_cape_and_only_pieces_that_exist() {
        for owner in sets() {
            for (name, drawing) in set(owner).flat_map(|(name, pose)| pose.0.iter().map(move |it| (name, it))) {
                let count = |part| drawing.pieces.iter().filter(|piece| piece.is(part)).count();
                assert!(drawing.ticks > 0 && drawing.turns < 4, "{owner}.{name}");
                assert_eq!((count("head"), count("body")), (1, 1), "{owner}.{name}");
                for piece in &drawing.pieces {
                    let mut makers = sets().filter(|&maker| owner == SHARED || [owner, SHARED].contains(&maker));
                    assert!(makers.any(|maker| art::find(maker, piece.name).is_some()), "{owner}.{name}: {piece:?}");
                }
            }
        }
    }

    #[test]
    fn a_taunt_ends_before_the_next_can_begin() {
        for (name, pose) in sets().flat_map(set).filter(|(name, _)| name.starts_with("taunt")) {
            assert!(pose.ticks() <= TAUNT.0, "{name}");
        }
    }
}
