import { serveDemo } from './serve-demo.js';

const { address } = await serveDemo(Number(process.env.PORT ?? 8000));
console.log(
  `\nThe demo is running at ${address}\nMake a search from your own file at ${address}configure.html\nPress Ctrl+C to stop it.`,
);
