import '@fontsource-variable/inter/wght.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createApp } from './create-app';

// zod reads this when it loads. Otherwise it would probe for eval, which the content security policy forbids.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

createRoot(document.getElementById('root') as HTMLElement).render(<StrictMode>{createApp()}</StrictMode>);
