// What people do in WordPress's own screens.

/** A page in a browser profile of its own, so that visitors stay logged out. */
export async function logIn(browser, site, user, screen) {
  const page = await (await browser.createBrowserContext()).newPage();
  page.setDefaultTimeout(120_000);
  // Any narrower, and the editor closes its sidebar to open the inserter.
  await page.setViewport({ width: 1440, height: 900 });
  await page.goto(`${site.url}/wp-login.php?redirect_to=${encodeURIComponent(screen)}`);
  // Not typed: the form moves the focus a moment after it loads.
  await page.$eval('#user_login', (field, text) => (field.value = text), user);
  await page.$eval('#user_pass', (field, text) => (field.value = text), site.password);
  await follow(page, '#wp-submit');
  return page;
}

export async function installPlugin(browser, site, zip) {
  const page = await logIn(browser, site, 'admin', '/wp-admin/plugin-install.php?tab=upload');
  await (await page.$('#pluginzip')).uploadFile(zip);
  await follow(page, '#install-plugin-submit');
  await follow(page, '.wrap a[href*="action=activate"]');
  await page.close();
}

/** The page of an author, whose tags WordPress strips on saving, with a new post open. */
export async function startPost(browser, site) {
  const page = await logIn(browser, site, 'author', '/wp-admin/post-new.php');
  await page.waitForSelector('.editor-post-title');
  await page.evaluate(() =>
    window.wp.data.dispatch('core/preferences').set('core/edit-post', 'welcomeGuide', false),
  );
  await page.waitForSelector('.edit-post-welcome-guide', { hidden: true });
  return page;
}

/** Chooses a block from the inserter by its title. */
export async function insertBlock(page, title) {
  const toggle = '.edit-post-header-toolbar__inserter-toggle';
  await page.locator(toggle).click();
  await page.locator('.block-editor-inserter__search input').fill(title);
  await page.locator(`::-p-xpath(//button[@role="option"][normalize-space()="${title}"])`).click();
  await page.locator(toggle).click();
  await page.waitForSelector(
    `::-p-xpath(//*[contains(@class, 'block-card__title')][.='${title}'])`,
  );
}

/** Resolves to the post's address. */
export async function publishOpenPost(page) {
  await page.locator('.editor-post-publish-panel__toggle[aria-disabled="false"]').click();
  await page.locator('.editor-post-publish-panel .editor-post-publish-button').click();
  const link = await page.waitForSelector('.post-publish-panel__postpublish-header a');
  return link.evaluate(({ href }) => href);
}

/** An author in the block editor. */
export async function openEditor(browser, site) {
  const page = await startPost(browser, site);

  return {
    /** Pastes text into the open post and publishes it. Resolves to the post's address. */
    async pasteAndPublish(text) {
      await page.locator('.block-editor-default-block-appender__content').click();
      await page.waitForSelector('[data-type="core/paragraph"]:focus');
      await page.evaluate((text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData('text/plain', text);
        const options = { clipboardData, bubbles: true, cancelable: true };
        document.activeElement.dispatchEvent(new ClipboardEvent('paste', options));
      }, text);
      return publishOpenPost(page);
    },

    /** Saves a new post with this markup, as the editor does. Resolves to its address. */
    publish(content) {
      return page.evaluate(async (content) => {
        const data = { title: 'A puzzle', status: 'publish', content };
        return (await window.wp.apiFetch({ path: '/wp/v2/posts', method: 'POST', data })).link;
      }, content);
    },
  };
}

function follow(page, selector) {
  return Promise.all([page.waitForNavigation(), page.locator(selector).click()]);
}
