//! A link as a QR code.

use qrcodegen::QrCodeEcc;

/// The clear border that scanners need, in modules.
const MARGIN: i32 = 4;

/// What an SVG needs to draw it, dark on light.
pub struct QrCode {
    /// Of the whole square, in modules.
    pub size: i32,
    /// The dark modules, as lines one module wide.
    pub path: String,
}

impl QrCode {
    /// `None` if `link` is too long for one.
    pub fn of(link: &str) -> Option<QrCode> {
        // A screen has no smudges to correct, and fewer modules are larger ones.
        let code = qrcodegen::QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low).ok()?;
        let mut path = String::new();
        for y in 0..code.size() {
            let is_dark = |x| code.get_module(x, y);
            for x in (0..code.size()).filter(|&x| is_dark(x) && !is_dark(x - 1)) {
                let length = (x..).take_while(|&x| is_dark(x)).count();
                path += &format!("M{} {}.5h{length}", x + MARGIN, y + MARGIN);
            }
        }
        Some(QrCode {
            size: code.size() + 2 * MARGIN,
            path,
        })
    }

    /// What another library reads in a picture of the path that is `width` pixels wide.
    #[cfg(test)]
    pub(crate) fn scanned(&self, width: usize) -> String {
        let size = self.size as usize;
        let mut modules = vec![vec![u8::MAX; size]; size];
        for line in self.path.replace(".5h", " ").split('M').skip(1) {
            let numbers = Vec::from_iter(line.split(' ').map(|it| it.parse::<usize>().unwrap()));
            modules[numbers[1]][numbers[0]..][..numbers[2]].fill(0);
        }
        let pixel = |x: usize, y: usize| modules[y * size / width][x * size / width];
        let mut picture = rqrr::PreparedImage::prepare_from_greyscale(width, width, pixel);
        picture.detect_grids()[0].decode().unwrap().1
    }
}
