//! The interface's colours, as `0xRRGGBB`.

pub const INK: u32 = 0x1a1423;
pub const NIGHT: u32 = 0x201d33;
pub const PANEL: u32 = 0x2b2842;
pub const SLATE: u32 = 0x40425f;
pub const STONE: u32 = 0x5d6381;
pub const MUTED: u32 = 0xaeb6c6;
pub const WHITE: u32 = 0xffffff;
pub const CREAM: u32 = 0xfff9cc;
pub const GOLD: u32 = 0xffb82e;
pub const BRONZE: u32 = 0xbd7418;
pub const RED: u32 = 0xff6a5a;
pub const GREEN: u32 = 0xa2d96a;
pub const MOSS: u32 = 0x35863a;
pub const SKY: u32 = 0x7cc4ff;
pub const PINK: u32 = 0xff6fb0;
