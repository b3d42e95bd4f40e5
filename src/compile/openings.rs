//! What could be wired where nothing is yet.

use super::{Program, ScopeId};
use crate::nodes::{Flow, INPUT, Operand, RELAY, Signature, Slot};
use crate::value::{Kinds, Shapes, WireType};

impl Program {
    /// The shape that an op gives or, if that depends on a wire that it lacks, all that it could.
    pub fn might_give(&self, slot: Slot) -> Shapes {
        const TRIALS: [WireType; 4] = [
            WireType::NUMBER,
            WireType::YES_NO,
            WireType::Ranking(Kinds::THINGS),
            WireType::Ranking(Kinds::ACTIONS),
        ];
        if let Some(shape) = self.wire_type(slot).shape() {
            return Shapes::of(&[shape]);
        }
        let op = self.op(slot);
        let Some(main) = op.ports.iter().position(|id| id.port.flow != Flow::Steers) else {
            return Shapes::ANY;
        };
        let mut operands: Vec<Operand> = op
            .operands
            .iter()
            .map(|it| if it.wire().is_some() { Operand::Unwired } else { it.clone() })
            .collect();
        operands[main] = Operand::Wire(Slot(0));
        let gives = |trial: &WireType| {
            Signature { kind: op.kind, operands: &operands, types: &[*trial] }.check().ok()?.shape()
        };
        TRIALS.iter().filter_map(gives).fold(Shapes::NONE, |all, shape| all.or(Shapes::of(&[shape])))
    }

    /// What an expert's input takes, judging by the ports that it feeds.
    pub fn input_takes(&self, scope: ScopeId, input: impl Fn(Slot) -> bool) -> Shapes {
        let mut takes = Shapes::ANY;
        let mut waiting: Vec<Slot> =
            self.scope(scope).slots().map(|(_, slot)| slot).filter(|slot| input(*slot)).collect();
        while let Some(source) = waiting.pop() {
            let here = self.scope(self.op(source).scope);
            let nearby = std::iter::once(here).chain(here.inner.values().map(|inner| self.scope(*inner)));
            for (_, slot) in nearby.flat_map(|scope| scope.slots()) {
                let op = self.op(slot);
                for (index, ..) in op.wires().filter(|(_, from, _)| *from == source) {
                    if *op.kind == INPUT {
                        waiting.push(slot);
                    } else if *op.kind != RELAY {
                        takes = takes.and(op.ports[index].port.takes);
                    }
                }
            }
        }
        takes
    }
}
