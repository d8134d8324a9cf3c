/** Everything that a page's main thread does during `work`: script, style, layout and painting. */
export async function mainThreadMs(page, work) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () => (await devTools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  const before = await busy();
  await work();
  return ((await busy()) - before) * 1000;
}
