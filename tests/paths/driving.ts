import { fireEvent, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect } from 'vitest';

export const press = async (role, name) => userEvent.click(await screen.findByRole(role, { name }));
export const type = async (label, value) =>
  fireEvent.change(await screen.findByLabelText(label), { target: { value } });
export const sees = async (text) => expect(await screen.findByText(text)).toBeTruthy();
