import type { Snapshot } from '../loader/snapshot.ts';
import { digest, Graph } from './graph.ts';
import { Inspector } from './inspector.ts';
import { PackageExports } from './package-exports.ts';
import { Packages } from './packages.ts';
import { portableText } from './portable.ts';
import { Scripts } from './scripts.ts';

/** What the parts of one reading share. */
export class Reader {
  readonly graph = new Graph();
  readonly inspector = new Inspector();
  readonly snapshot: Snapshot;
  readonly packages: Packages;
  readonly packageExports: PackageExports;
  readonly scripts: Scripts;
  readonly portable: (text: string) => string;

  constructor(snapshot: Snapshot, distDir: string) {
    this.snapshot = snapshot;
    this.packages = new Packages(distDir);
    this.packageExports = new PackageExports(this.inspector, this.packages, snapshot);
    this.scripts = new Scripts(this.inspector, this.packages, snapshot, distDir);
    this.portable = portableText(snapshot);
  }

  leaf(fact: string): string {
    return digest(this.portable(fact));
  }
}
