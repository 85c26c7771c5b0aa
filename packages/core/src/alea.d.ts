// The package's index loads six other generators and node:crypto; only Alea is used.
declare module "seedrandom/lib/alea.js" {
  export default function alea(seed: string): () => number;
}
