// The evals file that Claudeye runs when it is given none.
import { createApp } from 'claudeye';
import { allChecks } from 'claudeye/checks';

createApp().use(allChecks());
