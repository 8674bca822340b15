import { transitionsOf } from './model';

const nameOf = ({ id }) => id.replaceAll('.', '_');

function labelOf({ eventType, guard }) {
  const event = eventType
    .replace(/^xstate\.done\.actor\.(.+)/, '$1 done')
    .replace(/^xstate\.error\.actor\.(.+)/, '$1 failed')
    .replace(/^xstate\.after\.(\w+).*/, 'after $1');
  const condition = typeof guard === 'string' ? guard : guard?.type;
  return [event, condition && `[${condition}]`].filter(Boolean).join(' ') || 'otherwise';
}

function linesOf(node, indent) {
  const children = Object.values(node.states).flatMap((child) => {
    const declared = `${indent}state "${child.key}" as ${nameOf(child)}`;
    return child.type === 'atomic' ? [declared] : [`${declared} {`, ...linesOf(child, `${indent}  `), `${indent}}`];
  });
  return node.type === 'parallel' ? children : [...children, `${indent}[*] --> ${nameOf(node.initial.target[0])}`];
}

/** A machine as a Mermaid state diagram. */
export function diagramOf(machine) {
  const transitions = transitionsOf(machine);
  const edges = transitions.map(
    (edge) => `  ${nameOf(edge.source)} --> ${nameOf(edge.target?.[0] ?? edge.source)}: ${labelOf(edge)}`,
  );
  const anyState = transitions.some(({ source }) => source === machine.root)
    ? [`  state "any state" as ${machine.id}`]
    : [];
  return ['```mermaid', 'stateDiagram-v2', ...anyState, ...linesOf(machine.root, '  '), ...edges, '```'].join('\n');
}
