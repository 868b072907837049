/** Runs in the page. The same calls and answers as Stripe.js, with a list of test cards in place of its frame. */
function defineStripe() {
  const make = (tag, properties, ...children) => {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  };

  const INCOMPLETE = { type: 'validation_error', message: 'Your card is incomplete.' };

  function paymentElement({ wallets = {} }) {
    const cards = ['', 'good', 'declined', '3ds', 'processing', 'answer lost', 'no answer'];
    const select = make('select', {}, ...cards.map((card) => new Option(card)));
    // On a domain that is not registered, Stripe leaves the wallets out and tells the customer nothing.
    window.hasWalletsAtStripe(location.hostname).then((registered) => {
      if (registered && wallets.applePay !== 'never') select.append(new Option('wallet'));
    });
    const field = make('label', {}, 'Test card ', select);
    return {
      card: () => select.value,
      mount: (place) => place.append(field),
      destroy: () => field.remove(),
      on: (event, listener) => event === 'ready' && queueMicrotask(listener),
      off() {},
      update() {},
    };
  }

  function elements(options) {
    const group = { ...options, update: (changes) => Object.assign(group, changes) };
    group.submit = async () => {
      if (group.payment.card() === 'wallet' && !navigator.userActivation.isActive)
        throw new Error('A wallet opens only as the direct result of a click');
      group.submitted = Boolean(group.payment.card());
      return group.submitted ? {} : { error: INCOMPLETE };
    };
    group.create = (type, options) => {
      if (type !== 'payment') throw new Error(`The stand-in has no ${type} element`);
      group.payment = paymentElement(options);
      return group.payment;
    };
    return group;
  }

  function challenge() {
    return new Promise((resolve) => {
      const dialog = make('dialog', { ariaLabel: '3-D Secure' });
      const approve = () => resolve(dialog.remove());
      dialog.append(make('button', { onclick: approve }, 'Approve'));
      document.body.append(dialog);
      dialog.showModal();
    });
  }

  /** Fields that were made before their payment must have been submitted, and for that payment's amount. */
  async function requireSubmitted({ submitted, amount, currency, allowedPaymentMethodTypes }, clientSecret) {
    if (!submitted) throw new Error('elements.submit() must be called before stripe.confirmPayment()');
    const intent = await window.intentAtStripe(clientSecret);
    if (intent.amount !== amount || intent.currency !== currency || `${allowedPaymentMethodTypes}` !== 'card')
      throw new Error('The fields do not match the payment');
  }

  async function confirmPayment({ elements, clientSecret = elements.clientSecret, confirmParams, redirect }) {
    const { payment, mode } = elements;
    if (mode) await requireSubmitted(elements, clientSecret);
    if (redirect !== 'if_required' || confirmParams.return_url !== location.origin + location.pathname) {
      throw new Error('A card payment must stay on this page, or come back to it');
    }
    if (!payment.card()) return { error: INCOMPLETE };
    const card = payment.card();
    if (card === 'wallet' && !mode && window.event?.type !== 'submit')
      throw new Error('A wallet opens only as the direct result of a click');
    const charges = ['wallet', 'answer lost', 'no answer'].includes(card);
    const result = await window.confirmAtStripe(clientSecret, charges ? 'good' : card);
    if (card === 'answer lost') return { error: { type: 'api_connection_error', message: 'No connection.' } };
    if (card === 'no answer') return new Promise(() => undefined);
    if (result.paymentIntent?.status !== 'requires_action') return result;
    await challenge();
    return window.confirmAtStripe(clientSecret, 'good');
  }

  const unused = () => Promise.reject(new Error('The shop is not expected to call this'));
  window.Stripe = (key) => {
    if (!key.startsWith('pk_')) throw new Error('Stripe.js takes the publishable key');
    return {
      elements,
      confirmPayment,
      createToken: unused,
      createPaymentMethod: unused,
      confirmCardPayment: unused,
    };
  };
  window.Stripe.version = 'endive';
}

/** Gives the context's pages a window.Stripe that confirms payments at the fake Stripe server. */
export async function standInForStripeJs(context, stripe) {
  await context.exposeFunction('confirmAtStripe', (clientSecret, card) => stripe.confirm(clientSecret, card));
  await context.exposeFunction('intentAtStripe', (secret) =>
    stripe.intents.find((intent) => intent.client_secret === secret),
  );
  await context.exposeFunction('hasWalletsAtStripe', (domain) => stripe.walletDomains.includes(domain));
  await context.addInitScript(defineStripe);
}
