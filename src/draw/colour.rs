use serde::{Deserialize, Serialize};

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Colour(pub [u8; 4]);

impl Colour {
    const BLACK: Self = Self::hex(0x000000);
    const WHITE: Self = Self::hex(0xffffff);

    pub const fn hex(rgb: u32) -> Self {
        Self((rgb << 8 | 0xff).to_be_bytes())
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self([self.0[0], self.0[1], self.0[2], (opacity * 255.0) as u8])
    }

    #[inline]
    pub fn mix(self, other: Self, share: f32) -> Self {
        let mut mixed = self;
        for (own, other) in mixed.0.iter_mut().zip(other.0) {
            *own = (f32::from(*own) + (f32::from(other) - f32::from(*own)) * share + 0.5) as u8;
        }
        mixed
    }

    fn luminance(self) -> f64 {
        let linear = |channel: u8| match f64::from(channel) / 255.0 {
            low @ ..=0.04045 => low / 12.92,
            high => ((high + 0.055) / 1.055).powf(2.4),
        };
        0.2126 * linear(self.0[0]) + 0.7152 * linear(self.0[1]) + 0.0722 * linear(self.0[2])
    }

    /// The WCAG contrast ratio of two colours, from 1 to 21.
    pub fn contrast(self, other: Self) -> f64 {
        let (a, b) = (self.luminance() + 0.05, other.luminance() + 0.05);
        (a / b).max(b / a)
    }

    /// This colour if it meets WCAG AA on the background; otherwise black or white, one of which always does.
    pub fn legible_on(self, background: Self) -> Self {
        match background {
            _ if self.contrast(background) >= 4.5 => self,
            _ if Self::BLACK.contrast(background) > Self::WHITE.contrast(background) => Self::BLACK,
            _ => Self::WHITE,
        }
    }
}

impl std::fmt::Display for Colour {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match u32::from_be_bytes(self.0) {
            rgba if self.0[3] == u8::MAX => write!(f, "#{:06x}", rgba >> 8),
            rgba => write!(f, "#{rgba:08x}"),
        }
    }
}

/// The colours in force. On a page they are read from the stylesheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    pub surface: Colour,
    pub text: Colour,
    pub muted: Colour,
    pub light_square: Colour,
    pub dark_square: Colour,
    pub wall: Colour,
    pub count: Colour,
    pub read: Colour,
}

impl Palette {
    /// The `--knightly-*` properties, in the order of [`Palette::of`].
    pub const NAMES: [&str; 8] = ["surface", "text", "muted", "light-square", "dark-square", "wall", "count", "read"];

    /// The palette for paper, which has no theme.
    pub const PRINT: Self = Self::of([
        Colour::WHITE,
        Colour::BLACK,
        Colour::hex(0x444444),
        Colour::WHITE,
        Colour::hex(0xe6e6e6),
        Colour::hex(0x444444),
        Colour::hex(0x7fc4bb),
        Colour::hex(0xb03a06),
    ]);

    pub const fn of([surface, text, muted, light_square, dark_square, wall, count, read]: [Colour; 8]) -> Self {
        Self { surface, text, muted, light_square, dark_square, wall, count, read }
    }

    /// The heat map, from 0 to 1.
    #[inline]
    pub fn heat(&self, level: f32) -> Colour {
        self.light_square.mix(self.count, 0.18 + 0.64 * level)
    }
}
