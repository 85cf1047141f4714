// Runs in a test page before the widget, and notes what the widget does to that page.
// It only watches: the browser's own workers and printing still do the work.
{
  const probe = (window.probe = {
    errors: [],
    violations: [],
    events: [],
    prints: [],
    workers: { started: 0, running: 0, messages: 0 },
    timers: 0,
    clicks: 0,
  });

  addEventListener('error', ({ message }) => probe.errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => probe.errors.push(`${reason}`));
  addEventListener('securitypolicyviolation', (event) =>
    probe.violations.push(event.effectiveDirective),
  );
  addEventListener('click', () => probe.clicks++, true);
  for (const type of ['peg-change', 'peg-win', 'peg-finish', 'peg-error', 'peg-sheet'])
    addEventListener(type, () => probe.events.push(type));

  // An order with a name opens a job. One without, or any report but of progress, closes it.
  const jobs = new Set();
  probe.openJobs = () => jobs.size;

  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      probe.workers.started++;
      probe.workers.running++;
      this.addEventListener('message', ({ data }) => {
        probe.workers.messages++;
        if (data.progress === undefined) jobs.delete(data.id);
      });
    }
    postMessage(order) {
      jobs[order.name ? 'add' : 'delete'](order.id);
      super.postMessage(order);
    }
    terminate() {
      jobs.clear();
      probe.workers.running--;
      super.terminate();
    }
  };

  const nativeSetTimeout = setTimeout;
  window.setTimeout = (...args) => {
    probe.timers++;
    return nativeSetTimeout(...args);
  };
  probe.pause = (ms) => new Promise((resolve) => nativeSetTimeout(resolve, ms));

  const watchPrinting = (view) =>
    view.addEventListener('beforeprint', () => {
      const { body } = view.document;
      probe.prints.push({
        isHostPage: view === window,
        text: body.textContent.replace(/\s+/g, ' '),
        drawings: body.querySelectorAll('.start > svg, .solution > svg').length,
        bodyMargin: view.getComputedStyle(body).margin,
      });
    });
  watchPrinting(window);
  document.addEventListener(
    'load',
    ({ target }) => target.contentDocument && watchPrinting(target.contentWindow),
    true,
  );
}
