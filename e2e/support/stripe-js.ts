/** Runs in the page. The same calls and answers as Stripe.js, with a list of test cards in place of its frame. */
function defineStripe() {
  const make = (tag, properties, ...children) => {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  };

  function paymentElement() {
    const cards = ['', 'good', 'declined', '3ds', 'processing'].map((card) => new Option(card));
    const select = make('select', {}, ...cards);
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

  function elements({ clientSecret }) {
    const group = { clientSecret, update() {} };
    group.create = (type) => {
      if (type !== 'payment') throw new Error(`The stand-in has no ${type} element`);
      group.payment = paymentElement();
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

  async function confirmPayment({ elements: { clientSecret, payment }, confirmParams, redirect }) {
    if (redirect !== 'if_required' || confirmParams.return_url !== location.origin + location.pathname) {
      throw new Error('A card payment must stay on this page, or come back to it');
    }
    if (!payment.card()) return { error: { type: 'validation_error', message: 'Your card is incomplete.' } };
    const result = await window.confirmAtStripe(clientSecret, payment.card());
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
  await context.addInitScript(defineStripe);
}
