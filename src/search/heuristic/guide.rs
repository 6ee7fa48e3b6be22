//! All the heuristics of one block search: the plain distance, and once they have been consulted the landmarks.
#![allow(clippy::inline_always, reason = "code gets a processor's vector instructions only where it is inlined")]

use super::Distance;
use super::alt::{RimBounds, Span};
use crate::Result;
use crate::grid::{Cell, Cost, Layer, Rim, SIDE, Spot, View, rim_spot};
use crate::memory::Grow;
use crate::search::sweep::{Row, Sweeper, vectorized};
use crate::thresholds::MOST_LINKS_WITH_LANDMARKS;

pub struct Guide<'a> {
    pub distance: &'a mut Distance,
    /// The tables, and the span of the targets.
    landmarks: Option<(RimBounds<'a>, Span)>,
    /// The spans of the links that the distance aims at. Empty unless the landmarks serve those too.
    link_spans: &'a mut Vec<Span>,
}

impl<'a> Guide<'a> {
    /// `distance` has been aimed at the targets.
    pub fn new(distance: &'a mut Distance, link_spans: &'a mut Vec<Span>) -> Self {
        link_spans.clear();
        Self { distance, landmarks: None, link_spans }
    }

    /// Uses the landmarks from now on. `homes` are those of the targets, sorted.
    pub fn consult(
        &mut self,
        bounds: RimBounds<'a>,
        view: View,
        sweeper: &mut Sweeper,
        homes: &[(Spot, usize)],
    ) -> Result<()> {
        let Some(targets) = bounds.span(sweeper, homes) else { return Ok(()) };
        if (1..=MOST_LINKS_WITH_LANDMARKS).contains(&view.links.len()) {
            let block = |cell| view.layer.chart.home(cell).block;
            let mut span = |cell| bounds.span_of_link_end(sweeper, cell);
            let mut walk = |from: Cell, to: Option<Cell>| {
                let is_home = |block| homes.binary_search_by_key(&block, |home| home.0.block).is_ok();
                let to = match to {
                    Some(to) if block(to) != block(from) => span(to)?,
                    None if !is_home(block(from)) => targets,
                    _ => return None,
                };
                Some(bounds.between(&span(from)?, &to).into())
            };
            self.distance.aim_at_links(view, Some(&mut walk))?;
            self.link_spans.try_hold(MOST_LINKS_WITH_LANDMARKS)?;
            self.link_spans.extend(self.distance.link_entrances().map_while(span));
        }
        self.landmarks = Some((bounds, targets));
        Ok(())
    }

    /// The estimates along a rim, whose cells have these `costs`.
    pub fn along(&self, layer: &Layer, block: usize, rim: Rim, costs: &Row<u8>) -> Row<u32> {
        vectorized!(self.estimate_along(layer, block, rim, costs))
    }

    #[inline(always)]
    fn estimate_along(&self, layer: &Layer, block: usize, rim: Rim, costs: &Row<u8>) -> Row<u32> {
        let (first, step) = (layer.chart.place(rim_spot(block, rim, 0)), layer.chart.axes[rim / 2]);
        self.distance.along(
            layer,
            first,
            step,
            #[inline(always)]
            |number| {
                let Some((bounds, targets)) = &self.landmarks else { return [0; SIDE] };
                let Some(span) = number.checked_sub(1).map_or(Some(targets), |link| self.link_spans.get(link)) else {
                    return [0; SIDE];
                };
                bounds.along(block, rim, costs, span)
            },
        )
    }

    pub fn at_port(&self, layer: &Layer, port: usize) -> Cost {
        let by_landmarks = self.landmarks.as_ref().map_or(0, |(bounds, targets)| bounds.at_port(port, targets));
        self.distance.estimate_with(layer, layer.chart.seam.ports[port].cell, by_landmarks.into())
    }
}
