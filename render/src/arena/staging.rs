//! How each boss comes and goes.

#[derive(Clone, Copy, Debug)]
pub(super) enum Arrival {
    /// It falls from the sky.
    Drop,
    /// It climbs out of a pool.
    Rise,
    /// It takes shape, glowing, out of sparks.
    Blaze,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Staging {
    pub arrival: Arrival,
    /// The light, middle and dark colour of its pool, its sparks and its roar.
    pub tones: [u32; 3],
    /// How many fireworks go up when it is beaten.
    pub fireworks: u32,
}

const BOSSES: [(&str, Staging); 6] = [
    ("warlord", Staging { arrival: Arrival::Drop, tones: [0xf3cb7e, 0xd6984a, 0x78432a], fireworks: 0 }),
    ("warden", Staging { arrival: Arrival::Blaze, tones: [0xffffff, 0xb0e8ff, 0x52aaf2], fireworks: 0 }),
    ("colossus", Staging { arrival: Arrival::Rise, tones: [0xf0a4f5, 0xc055dc, 0x431f66], fireworks: 0 }),
    ("yeti", Staging { arrival: Arrival::Drop, tones: [0xb0e8ff, 0x52aaf2, 0x2f62c8], fireworks: 0 }),
    ("kraken", Staging { arrival: Arrival::Rise, tones: [0xb0e8ff, 0x52aaf2, 0x1f2f6b], fireworks: 0 }),
    ("king", Staging { arrival: Arrival::Blaze, tones: [0xffe75c, 0xf8801f, 0xbc243a], fireworks: 9 }),
];

impl Staging {
    /// A boss that is not in the table gets the first row.
    pub fn of(slug: &str) -> Staging {
        BOSSES.iter().find(|row| row.0 == slug).unwrap_or(&BOSSES[0]).1
    }
}
