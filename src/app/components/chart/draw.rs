//! Painting a chart on its canvas.

use leptos::prelude::window;
use plotters::{
    coord::Shift,
    prelude::*,
    style::text_anchor::{HPos, Pos, VPos},
};
use plotters_canvas::CanvasBackend;
use web_sys::{CssStyleDeclaration, HtmlCanvasElement};

use super::{Chart, Series};
use crate::app::browser::text::formatted;

/// The share of the height that bars take below lines.
const BAR_SHARE: f32 = 0.3;
/// Room for a label, in CSS pixels.
const LABEL: f32 = 22.0;

struct Painter {
    area: DrawingArea<CanvasBackend, Shift>,
    style: CssStyleDeclaration,
    /// Device pixels to a CSS pixel. Unscaled, the canvas would be blurred on most phones.
    density: f32,
    column_width: f32,
}

pub fn paint(chart: &Chart, canvas: &HtmlCanvasElement) {
    let density = window().device_pixel_ratio() as f32;
    let (width, height) = (canvas.client_width() as f32, canvas.client_height() as f32);
    canvas.set_width((width * density) as u32);
    canvas.set_height((height * density) as u32);
    let (Some(backend), Ok(Some(style))) =
        (CanvasBackend::with_canvas_object(canvas.clone()), window().get_computed_style(canvas))
    else {
        return;
    };
    let column_width = width / chart.columns.len().max(1) as f32;
    let painter = Painter { area: backend.into_drawing_area(), style, density, column_width };

    if let Some(column) = chart.highlight {
        painter.column(column, 0.5, (0.0, height), painter.colour("highlight").mix(0.14));
    }
    let mut floor = height;
    if let Some(bars) = &chart.bars {
        floor = if chart.lines.is_empty() { 0.0 } else { height * (1.0 - BAR_SHARE) };
        painter.bars(bars, floor + LABEL, height);
    }
    painter.lines(chart, LABEL + 4.0, floor - if chart.band { LABEL } else { 8.0 });
}

impl Painter {
    fn bars(&self, bars: &Series, top: f32, bottom: f32) {
        let highest = bars.values.iter().copied().fold(f32::EPSILON, f32::max);
        for (column, value) in bars.values.iter().enumerate() {
            let y = bottom - (bottom - top) * value / highest - 1.0;
            self.column(column, 0.3, (y, bottom), self.colour(bars.tone).mix(0.75));
            self.label(bars, column, y - 9.0);
        }
    }

    fn lines(&self, chart: &Chart, top: f32, bottom: f32) {
        let values = || chart.lines.iter().flat_map(|line| line.values.iter().copied());
        let (low, high) = (values().fold(f32::MAX, f32::min), values().fold(f32::MIN, f32::max));
        let y = |value: f32| bottom - (bottom - top) * (value - low) / (high - low).max(1e-3);
        let points = |line: &Series| -> Vec<(i32, i32)> {
            let point = |(column, &value)| self.pixel(column as f32 + 0.5, y(value));
            line.values.iter().enumerate().map(point).collect()
        };
        if let Some(format) =
            chart.scale.as_deref().filter(|_| chart.lines.iter().all(|line| line.labels.is_empty()))
        {
            for value in [low, ((low + high) / 2.0).round(), high] {
                let rule = vec![
                    self.pixel(0.0, y(value)),
                    self.pixel(chart.columns.len() as f32, y(value)),
                ];
                _ = self
                    .area
                    .draw(&PathElement::new(rule, self.colour("scale").mix(0.3).stroke_width(1)));
                self.write(&formatted(format, value), "scale", 0.35, y(value) - 9.0);
            }
        }
        if let (true, [upper, lower, ..]) = (chart.band, &chart.lines[..]) {
            let outline: Vec<_> =
                points(upper).into_iter().chain(points(lower).into_iter().rev()).collect();
            _ = self.area.draw(&Polygon::new(outline, self.colour(upper.tone).mix(0.12)));
        }
        for (index, line) in chart.lines.iter().enumerate() {
            let colour = self.colour(line.tone);
            let stroke = colour.stroke_width((2.0 * self.density) as u32);
            _ = self.area.draw(&PathElement::new(points(line), stroke));
            let below = chart.band && index == 1;
            for (column, point) in points(line).into_iter().enumerate() {
                _ = self.area.draw(&Circle::new(
                    point,
                    (3.5 * self.density) as i32,
                    colour.filled(),
                ));
                self.label(line, column, y(line.values[column]) + if below { 14.0 } else { -13.0 });
            }
        }
    }

    fn column(&self, column: usize, reach: f32, (top, bottom): (f32, f32), colour: RGBAColor) {
        let middle = column as f32 + 0.5;
        let corners = [self.pixel(middle - reach, top), self.pixel(middle + reach, bottom)];
        _ = self.area.draw(&Rectangle::new(corners, colour.filled()));
    }

    fn label(&self, series: &Series, column: usize, y: f32) {
        if let Some(label) = series.labels.get(column) {
            self.write(label, series.tone, column as f32 + 0.5, y);
        }
    }

    fn write(&self, text: &str, tone: &str, columns: f32, y: f32) {
        let size = f64::from((self.column_width * 0.42).clamp(10.0, 13.0) * self.density);
        let style = FontDesc::new(FontFamily::SansSerif, size, FontStyle::Normal)
            .color(&self.colour(tone))
            .pos(Pos::new(HPos::Center, VPos::Center));
        _ = self.area.draw_text(text, &style, self.pixel(columns, y));
    }

    fn pixel(&self, columns: f32, y: f32) -> (i32, i32) {
        ((columns * self.column_width * self.density) as i32, (y * self.density) as i32)
    }

    /// The design token `--chart-NAME`, which the browser resolves to `rgb(r, g, b)`.
    fn colour(&self, tone: &str) -> RGBColor {
        let token = self.style.get_property_value(&["--chart-", tone].concat()).unwrap_or_default();
        let mut channels = token.split(['(', ',', ')']).filter_map(|part| part.trim().parse().ok());
        let mut channel = || channels.next().unwrap_or(128);
        RGBColor(channel(), channel(), channel())
    }
}
