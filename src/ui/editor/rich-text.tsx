import { createElement, useMemo, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { allowedAttributes, MARKUP } from '#contract/rules/rich-text';
import { prose } from './prose';

const Prose = styled.div`
  ${prose}
`;

const NEW_TAB = { target: '_blank', rel: 'noopener noreferrer' };

/** Builds each element anew from the allowed markup, so that nothing else can reach the page. */
function draw(node: Node, key: number): ReactNode {
  if (node instanceof Text) return node.data;
  if (!(node instanceof Element) || node.matches('script, style')) return null;
  const tag = node.localName;
  const children = [...node.childNodes].map(draw);
  if (!Object.hasOwn(MARKUP.full, tag)) return children;
  const given = Object.fromEntries([...node.attributes].map(({ name, value }) => [name, value]));
  const { colspan, rowspan, ...attributes } = allowedAttributes('full', tag, given);
  const props = { key, colSpan: colspan, rowSpan: rowspan, ...attributes, ...(tag === 'a' && NEW_TAB) };
  return createElement(tag, props, tag === 'br' ? undefined : children);
}

/** Shows stored rich text, without loading the editor. */
export function RichText({ html }: { html: string }): ReactElement {
  const content = useMemo(
    () => [...new DOMParser().parseFromString(html, 'text/html').body.childNodes].map(draw),
    [html],
  );
  return <Prose>{content}</Prose>;
}
