// npm prepares a package from a git URL twice, and the second time has nothing to build.
import { buildApp } from './shell.mjs';

buildApp();
