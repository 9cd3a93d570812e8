/** The look of the stand-ins' pages, which is plainly not the app's. */
export const STYLE = `
:root { color-scheme: light dark; background: Canvas; --line: #8886; font: 1rem/1.5 system-ui, sans-serif }
* { box-sizing: border-box }
body { margin: 0; overflow-wrap: anywhere }
header { padding: .75rem 1rem; background: #fff3c4; color: #3d2f00 }
header a { color: inherit }
header p, main { max-width: 40rem; margin: 0 auto }
main { padding: 1rem; max-width: 42rem }
h1 { font-size: 1.5rem; line-height: 1.25 }
h2 { font-size: 1.1rem; margin-top: 2rem }
form { display: grid; gap: .75rem; margin: 1rem 0 }
label { font-weight: 600 }
input, textarea, button, pre { padding: .6rem .75rem; border: 1px solid var(--line); border-radius: .4rem }
input, textarea, button { width: 100%; min-height: 2.75rem; font: inherit }
button { background: ButtonFace; color: ButtonText; cursor: pointer }
button:first-of-type { background: #1a6b35; color: #fff }
pre { white-space: pre-wrap }
ul { padding: 0; list-style: none }
li { padding: .5rem 0; border-top: 1px solid var(--line) }
small { display: block }
[role=status] { padding: .6rem .75rem; border-left: 4px solid #1a6b35; background: #8882 }`;
