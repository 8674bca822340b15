const CONTROLS = [
  'button:enabled',
  'a[href]',
  ':is(input, select, textarea):enabled:not([readonly], [type=hidden])',
  '[contenteditable=true]',
].join(', ');

/** Two addresses of one shape show the same screen. */
const shapeOf = (address: string) =>
  address
    .replaceAll(/[\da-f-]{36}/g, ':id')
    .replace(/(\/(?:insights(?=\/\w+_)|action-items|questionnaire))\/\w+/, '$1/:part')
    .replace(/\?(?!type=).*|[&#].*/, '');

/** Each as its kind and its name, such as `button: Save`. */
function controlsIn(scope) {
  return scope.locator(CONTROLS).evaluateAll((elements) =>
    elements
      .filter((element) => element.checkVisibility())
      .map((element) => {
        const name = element.ariaLabel ?? element.labels?.[0]?.textContent ?? element.textContent;
        const kind = element.localName === 'a' ? 'link' : (element.type ?? 'editor');
        return `${kind}: ${name.trim()}`;
      }),
  );
}

/** Follows links from `starts` to every screen that they lead to, and gives each screen's controls, tabs and menus opened. */
export async function walkScreens(page, starts: string[], { follow = true } = {}) {
  const loading = new Set();
  page.on('request', (request) => loading.add(request));
  for (const end of ['requestfinished', 'requestfailed']) page.on(end, (request) => loading.delete(request));
  const main = page.getByRole('main');

  async function settled() {
    const read = () => main.evaluate((element) => (element.querySelector('[aria-busy=true]') ? '' : element.innerText));
    for (let [before, after] = ['', '']; !after || after !== before || loading.size > 0;) {
      await page.waitForTimeout(75);
      [before, after] = [after, await read()];
    }
    return controlsIn(main);
  }

  const screens = new Map<string, string[]>();
  const queue = [...starts];
  for (const [place, address] of queue.entries()) {
    if (place >= starts.length && screens.has(shapeOf(address))) continue;
    // As the Back button does, which spares loading the app afresh.
    await page.evaluate((to) => {
      history.pushState({ idx: history.state.idx + 1 }, '', to);
      dispatchEvent(new PopStateEvent('popstate'));
    }, address);
    const controls = await settled();
    // A guard sends whoever it refuses to the list of DPAs.
    if (!/^\/(dpas|$)/.test(address) && place >= starts.length && new URL(page.url()).pathname === '/dpas')
      controls.push('refused: a link to here');
    if (follow)
      queue.push(
        ...(await page.locator('a[href^="/"]').evaluateAll((links) => links.map((link) => link.getAttribute('href')))),
      );
    for (const menu of await main.locator('[aria-haspopup=menu]:visible:enabled').all()) {
      await menu.click();
      controls.push(...(await controlsIn(page.getByRole('menu'))));
      await page.keyboard.press('Escape');
    }
    for (const tab of (await main.getByRole('tab').all()).slice(1)) {
      await tab.click();
      controls.push(...(await settled()));
    }
    // A list that filters does no harm, and one that saves gets its call refused.
    const lists = await main.locator('select:enabled').evaluateAll((selects) =>
      selects.map((select) => {
        select.selectedIndex = (select.selectedIndex + 1) % select.length;
        return select.dispatchEvent(new Event('change', { bubbles: true }));
      }),
    );
    if (lists.length > 0) await settled();
    screens.set(shapeOf(address), [...new Set([...(screens.get(shapeOf(address)) ?? []), ...controls])]);
  }
  return screens;
}
